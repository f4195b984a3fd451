package dev.stoa.app.server.ssh;

import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import dev.stoa.data.text.DebugLog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.util.security.SecurityUtils;

/** The key by which clients know the server. It is made once and kept, in OpenSSH's own format. */
public record HostKey(KeyPair pair) {
    private static final int BITS = 256;

    public static HostKey load(Path file) throws StoreException {
        try {
            if (!Files.exists(file)) {
                create(file);
            }
            try (InputStream in = Files.newInputStream(file)) {
                Iterable<KeyPair> keys =
                        SecurityUtils.loadKeyPairIdentities(null, NamedResource.ofName(file.toString()), in, null);
                if (keys != null) {
                    return new HostKey(keys.iterator().next());
                }
            }
        } catch (FileSystemException e) {
            throw StoreException.failed("use", file, e);
        } catch (IOException | GeneralSecurityException | RuntimeException e) {
            DebugLog.trace(e);
        }
        throw StoreException.damaged(
                file,
                "it is not a private key without a passphrase. Restore it from a backup, or remove it to get a new"
                        + " key, about which every player's ssh will then warn.");
    }

    private static void create(Path file) throws IOException, GeneralSecurityException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
                KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, BITS), "stoa", null, text);
        // Only its owner can read a temporary file.
        Path draft = Files.createTempFile(file.resolveSibling(""), "host-key", ".tmp");
        StoredJson.commit(
                Files.write(draft, text.toByteArray(), StandardOpenOption.WRITE, StandardOpenOption.SYNC), file);
    }

    /** As ssh shows it at a first login. */
    public String fingerprint() {
        return KeyUtils.getFingerPrint(pair.getPublic());
    }
}
