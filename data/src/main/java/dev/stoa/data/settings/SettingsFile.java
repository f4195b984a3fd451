package dev.stoa.data.settings;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.text.Spelling;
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
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The file that holds the settings. People edit it, so it is read as a pack's file is, and a mistake costs only the
 * setting that it is in. If the list of switched-off plugins cannot be read, every installed plugin counts as switched off.
 */
public final class SettingsFile {
    private static final FileFormat FORMAT = new FileFormat("settings file", List.of());
    private static final String SWITCHED_OFF = "switchedOff";
    private static final String PALETTE = "palette";

    private final Path file;
    private final Supplier<Set<String>> installedPlugins;

    /** The palette, the mouse and animations are left out until the user changes them. */
    private record Stored(
            @Default("1") int format,
            Optional<Appearance.Palette> palette,
            @Default("false") boolean asciiOnly,
            Optional<Boolean> mouse,
            Optional<Boolean> animations,
            Optional<List<String>> switchedOff) {}

    /** {@code installedPlugins} gives the file names of those in the plugins folder. */
    public SettingsFile(Path file, Supplier<Set<String>> installedPlugins) {
        this.file = file;
        this.installedPlugins = installedPlugins;
    }

    /** Reads what it can, and warns of the rest. */
    public Settings read(Consumer<String> warnings) {
        try {
            return readOrRefuse(warnings);
        } catch (StoreException e) {
            return unreadable(e.sentence(), warnings);
        }
    }

    /** It throws if the file may be sound but cannot be used, as when a newer Stoa wrote it. */
    private Settings readOrRefuse(Consumer<String> warnings) throws StoreException {
        try {
            return Files.exists(file) ? settingsIn(EditedJson.read(file), warnings) : Settings.DEFAULT;
        } catch (StoreException e) {
            if (!e.isDamage()) {
                throw e;
            }
            return unreadable(e.sentence(), warnings);
        }
    }

    private Settings settingsIn(SourceNode.Fields written, Consumer<String> warnings) throws StoreException {
        Map<String, Value> fields = new LinkedHashMap<>(((Value.Fields) written.value()).byName());
        FORMAT.requireNotNewer(fields.get(FileFormat.FIELD), file);
        written.text(PALETTE).ifPresent(name -> fields.put(PALETTE, new Value.Chars(name.toLowerCase(Locale.ROOT))));
        boolean listIsLost = false;
        for (Reading.Mismatch wrong :
                Mapper.inspect(new Value.Fields(fields), Stored.class).mismatches()) {
            String name = wrong.path().get(0);
            boolean isList = Spelling.nearest(name, List.of(SWITCHED_OFF)).isPresent();
            listIsLost |= isList;
            fields.remove(name);
            warnings.accept(new Problem(written.locate(wrong.path(), wrong.inName()), wrong.message())
                    + (isList ? " All installed plugins are off until it is fixed." : " The other settings apply."));
        }
        Stored stored = Mapper.read(new Value.Fields(fields), Stored.class);
        Appearance appearance = stored.palette()
                .map(Appearance.DEFAULT::withPalette)
                .orElse(Appearance.DEFAULT)
                .withAsciiOnly(stored.asciiOnly())
                .withMouse(stored.mouse().orElse(true))
                .withAnimations(stored.animations().orElse(true));
        Set<String> off = new TreeSet<>(stored.switchedOff().orElse(List.of()));
        off.addAll(listIsLost ? installedPlugins.get() : Set.of());
        return new Settings(appearance, off);
    }

    private Settings unreadable(String why, Consumer<String> warnings) {
        Set<String> off = installedPlugins.get();
        warnings.accept(why + " Until it can be read, the default settings apply"
                + (off.isEmpty() ? "." : ", and all installed plugins are off."));
        return new Settings(Appearance.DEFAULT, off);
    }

    /**
     * Changes what the file holds now, which another Stoa may have written. A file with mistakes is set aside, and one
     * from a newer Stoa is left alone.
     */
    public void change(UnaryOperator<Settings> change, Consumer<String> warnings) throws StoreException {
        List<String> mistakes = new ArrayList<>();
        Settings settings = change.apply(readOrRefuse(mistakes::add));
        Appearance appearance = settings.appearance();
        Stored stored = new Stored(
                FORMAT.current(),
                appearance.paletteChosen() ? Optional.of(appearance.palette()) : Optional.empty(),
                appearance.asciiOnly(),
                appearance.mouse() ? Optional.empty() : Optional.of(false),
                appearance.animations() ? Optional.empty() : Optional.of(false),
                Optional.of(List.copyOf(settings.switchedOff())));
        try {
            Path draft = StoredJson.draft(file, Mapper.write(stored));
            if (!mistakes.isEmpty()) {
                Path copy = Files.copy(file, StoredJson.sibling(file, ".damaged"), StandardCopyOption.REPLACE_EXISTING);
                warnings.accept(file + " had mistakes, so it is written anew, and the old one is kept as "
                        + copy.getFileName() + "."
                        + (settings.switchedOff().isEmpty()
                                ? ""
                                : " These plugins stay off until you switch them on: "
                                        + String.join(", ", settings.switchedOff()) + "."));
            }
            StoredJson.commit(draft, file);
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }
}
