package dev.stoa.app.server.account;

import dev.stoa.data.store.EditedJson;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;

/** A player's public keys, in OpenSSH's {@code authorized_keys} form. The server's owner may edit it at any time, so it is read at each use. */
final class KeyFile {
    static final String NAME = "authorized_keys";

    /** Options that forbid what nobody can do here anyway. Any other, such as {@code from=}, would be a promise that Stoa does not keep. */
    private static final Pattern HARMLESS_OPTION = Pattern.compile("restrict|pty|no-[\\w-]+");

    private KeyFile() {}

    static String lineFor(PublicKey key) {
        return PublicKeyEntry.toString(key) + "\n";
    }

    /** Returns whether the file has a key. A line that cannot be used is skipped, with a warning. */
    static boolean contains(Path file, PublicKey key, Consumer<String> warnings) {
        try {
            List<String> lines =
                    Files.exists(file) ? EditedJson.text(file).lines().toList() : List.of();
            boolean found = false;
            for (int i = 0; i < lines.size(); i++) {
                String place = file + ":" + (i + 1) + ": ";
                found |= parse(lines.get(i), problem -> warnings.accept(place + problem))
                        .filter(listed -> KeyUtils.compareKeys(listed, key))
                        .isPresent();
            }
            return found;
        } catch (StoreException e) {
            warnings.accept(e.sentence());
            return false;
        }
    }

    private static Optional<PublicKey> parse(String line, Consumer<String> problems) {
        try {
            AuthorizedKeyEntry entry = AuthorizedKeyEntry.parseAuthorizedKeyEntry(
                    line.replace('\u00a0', ' ').strip());
            if (entry == null) {
                return Optional.empty();
            }
            if (!entry.getLoginOptions().keySet().stream().allMatch(HARMLESS_OPTION.asMatchPredicate())) {
                problems.accept("This key is skipped, since Stoa cannot enforce its options.");
                return Optional.empty();
            }
            return Optional.of(entry.resolvePublicKey(null, PublicKeyEntryResolver.FAILING));
        } catch (IOException | GeneralSecurityException | RuntimeException notAKey) {
            problems.accept("This line is skipped, since it is not a public key such as 'ssh-ed25519 AAAA...'.");
            return Optional.empty();
        }
    }
}
