package dev.stoa.data.server;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.store.EditedJson;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The file {@code server.json}, which a server's owner may edit. Its format version also stands for the layout of the server's folder. */
public record ServerSettings(String invitation, ServerLimits limits) {
    private static final FileFormat FORMAT = new FileFormat("server file", List.of());
    private static final int SHORTEST_INVITATION = 6;

    private record Stored(@Default("1") int format, Optional<String> invitation, Optional<ServerLimits> limits) {}

    /**
     * Reads the file. If it is missing or has no invitation code, it is written with a new code. A mistake in it is refused with
     * its place, since a server must not run with other limits than its owner meant.
     */
    public static ServerSettings load(Path file, Supplier<String> newInvitation) throws StoreException {
        Stored stored =
                Files.exists(file) ? read(file) : new Stored(FORMAT.current(), Optional.empty(), Optional.empty());
        String invitation = stored.invitation().orElseGet(newInvitation).strip();
        if (!invitation.matches("[A-Za-z0-9][A-Za-z0-9-]{" + (SHORTEST_INVITATION - 1) + ",63}")) {
            throw StoreException.refused(file + ": the invitation must be " + SHORTEST_INVITATION
                    + " to 64 letters, digits and hyphens. Remove it to get a new one.");
        }
        if (stored.invitation().isEmpty()) {
            try {
                StoredJson.commit(
                        StoredJson.draft(
                                file,
                                Mapper.write(new Stored(FORMAT.current(), Optional.of(invitation), stored.limits()))),
                        file);
            } catch (IOException e) {
                throw StoreException.failed("write", file, e);
            }
        }
        return new ServerSettings(invitation, stored.limits().orElse(ServerLimits.DEFAULT));
    }

    private static Stored read(Path file) throws StoreException {
        SourceNode.Fields written = EditedJson.read(file);
        Value.Fields fields = (Value.Fields) written.value();
        FORMAT.requireNotNewer(fields.byName().get(FileFormat.FIELD), file);
        Optional<Reading.Mismatch> wrong =
                Mapper.inspect(fields, Stored.class).mismatches().stream().findFirst();
        if (wrong.isPresent()) {
            throw StoreException.refused(new Problem(
                            written.locate(wrong.get().path(), wrong.get().inName()),
                            wrong.get().message())
                    .toString());
        }
        return Mapper.read(fields, Stored.class);
    }
}
