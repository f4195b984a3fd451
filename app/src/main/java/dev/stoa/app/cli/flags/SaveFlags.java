package dev.stoa.app.cli.flags;

import dev.stoa.api.host.HostException;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name a game's save. */
public final class SaveFlags {
    @Option(
            names = "--save",
            paramLabel = "NAME",
            order = 20,
            description = "Save the game under this name, to be resumed.")
    private @Nullable String name;

    @Option(names = "--overwrite", order = 21, description = "Replace a save of that name without asking.")
    private boolean overwrite;

    /** It refuses a name that no save can have. */
    public Optional<String> name() {
        Optional<String> given = Optional.ofNullable(name);
        given.flatMap(GameFiles::problemWith).ifPresent(problem -> {
            throw new UsageException(problem);
        });
        return given;
    }

    /** Claims the save that is named, if one is. {@code confirms} asks a question. */
    public Optional<SaveSlot> claim(SaveFolder saves, Predicate<String> confirms) throws StoreException {
        if (name().isEmpty()) {
            return Optional.empty();
        }
        SaveSlot slot = saves.claim(name().get());
        if (slot.isTaken() && !overwrite && !confirms.test("Replace the save '" + slot.name() + "' with a new game?")) {
            slot.close();
            throw new HostException("There is already a save '" + name
                    + "'; go on with it through 'stoa resume', choose another name, or add --overwrite.");
        }
        return Optional.of(slot);
    }
}
