package dev.stoa.data.settings;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Default;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** The file that holds the settings. */
public final class SettingsFile {
    private static final FileFormat FORMAT = new FileFormat("settings file", List.of());

    private final Path file;

    /** The palette, the mouse and animations are left out until the user changes them. */
    private record Stored(
            int format,
            Optional<Appearance.Palette> palette,
            @Default("false") boolean asciiOnly,
            Optional<Boolean> mouse,
            Optional<Boolean> animations,
            List<String> switchedOff) {}

    public SettingsFile(Path file) {
        this.file = file;
    }

    public Settings read() throws StoreException {
        if (!Files.exists(file)) {
            return Settings.DEFAULT;
        }
        Stored stored = FORMAT.read(StoredJson.read(file), Stored.class, file);
        Appearance appearance = stored.palette()
                .map(Appearance.DEFAULT::withPalette)
                .orElse(Appearance.DEFAULT)
                .withAsciiOnly(stored.asciiOnly())
                .withMouse(stored.mouse().orElse(true))
                .withAnimations(stored.animations().orElse(true));
        return new Settings(appearance, new TreeSet<>(stored.switchedOff()));
    }

    /**
     * Changes what the file holds now, which another Stoa may have written. A damaged file is set aside, and one from a
     * newer Stoa is left alone.
     */
    public void change(UnaryOperator<Settings> change) throws StoreException {
        try {
            Settings settings = change.apply(readOrSetAside());
            Appearance appearance = settings.appearance();
            Stored stored = new Stored(
                    FORMAT.current(),
                    appearance.paletteChosen() ? Optional.of(appearance.palette()) : Optional.empty(),
                    appearance.asciiOnly(),
                    appearance.mouse() ? Optional.empty() : Optional.of(false),
                    appearance.animations() ? Optional.empty() : Optional.of(false),
                    List.copyOf(settings.switchedOff()));
            StoredJson.commit(StoredJson.draft(file, Mapper.write(stored)), file);
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    private Settings readOrSetAside() throws StoreException, IOException {
        try {
            return read();
        } catch (StoreException e) {
            if (!e.isDamage()) {
                throw e;
            }
            StoredJson.commit(file, StoredJson.sibling(file, ".damaged"));
            return Settings.DEFAULT;
        }
    }
}
