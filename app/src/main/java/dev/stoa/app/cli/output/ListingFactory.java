package dev.stoa.app.cli.output;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.option.Option;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.plugin.PluginManifest;
import dev.stoa.data.json.ObjectBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The lists of what is installed. */
public final class ListingFactory {
    private static final String PATCHED_BY = "patchedBy";
    private static final String EXTENSION = "extension";

    private final Installation installation;

    private final Optional<String> modeId;

    /** With a mode's id, every listing is of that mode alone. */
    public ListingFactory(Installation installation, Optional<String> modeId) {

        this.installation = installation;
        this.modeId = modeId;
    }

    public Listing modes() {
        return perMode(List.of("id", "title", "summary"), mode -> {
                    ObjectBuilder row = new ObjectBuilder()
                            .with("id", mode.info().id())
                            .with("title", mode.info().title())
                            .with("summary", mode.info().summary());
                    return Stream.of(installation
                            .registry()
                            .manifestOf(mode)
                            .map(manifest -> about(row, manifest))
                            .orElse(row));
                })
                .withColumnIfUsed("version")
                .withColumnIfUsed("author");
    }

    public Listing options() {
        return perMode(
                List.of("mode", "id", "default", "accepts", "description"),
                mode -> mode.options(installation.content(mode).content()).stream()
                        .map(option -> option(mode, option)));
    }

    private static ObjectBuilder option(GameMode mode, Option option) {
        ObjectBuilder fields = new ObjectBuilder()
                .with("id", option.name())
                .with("mode", mode.info().id())
                .with("type", option.kind().name().toLowerCase(Locale.ROOT))
                .with("default", OptionValues.typed(option, option.defaultValue()))
                .with("description", option.description());
        return switch (option.kind()) {
            case NUMBER ->
                fields.with("accepts", option.min() + ".." + option.max())
                        .with("min", option.min())
                        .with("max", option.max());
            case CHOICE ->
                fields.with("accepts", String.join("|", option.values()))
                        .each("values", option.values(), Value.Chars::new);
            case FLAG -> fields.with("accepts", "true|false");
            case TEXT -> fields.with("accepts", "text");
        };
    }

    public Listing bots(Map<String, String> settings) {
        return perMode(List.of("mode", "id", "default"), mode -> {
                    List<String> names = ConfiguredMode.installed(
                                    installation, mode.info().id(), settings)
                            .wired()
                            .bots()
                            .names();
                    Map<String, String> added = ExtendedMode.addedBotsOf(mode);
                    return names.stream().map(name -> new ObjectBuilder()
                            .with("id", name)
                            .with("mode", mode.info().id())
                            .with("default", name.equals(names.get(0)))
                            .maybe(
                                    EXTENSION,
                                    Optional.ofNullable(added.get(name)).map(Value.Chars::new)));
                })
                .withColumnIfUsed(EXTENSION);
    }

    public Listing extensions() {
        return withAbout(perMode(
                        List.of("mode", "id", "changesRules", "bots", "source"),
                        mode -> ExtendedMode.extensionsOf(mode).stream().map(extension -> extension(mode, extension)))
                .withColumnIfUsed("needs"));
    }

    private ObjectBuilder extension(GameMode mode, ModeExtension extension) {
        Map<String, String> bots = ExtendedMode.addedBotsOf(mode);
        PluginManifest manifest = installation.registry().manifestOf(extension);
        return about(
                new ObjectBuilder()
                        .with("id", extension.id())
                        .with("mode", extension.mode())
                        .with(
                                "changesRules",
                                ExtendedMode.ruleExtensionsOf(mode).contains(extension.id()))
                        .each(
                                "bots",
                                bots.keySet().stream()
                                        .filter(bot -> extension.id().equals(bots.get(bot)))
                                        .toList(),
                                Value.Chars::new)
                        .with(
                                "source",
                                installation.registry().sourceOf(extension).toString())
                        .each("needs", manifest.dependencies(), needed -> new Value.Chars(needed.id())),
                manifest);
    }

    public Listing seats(Map<String, String> settings) {
        return perMode(
                List.of("mode", "id", "default"),
                mode ->
                        Lineup.forPlay(
                                        ConfiguredMode.installed(
                                                installation, mode.info().id(), settings),
                                        Map.of())
                                .seats()
                                .stream()
                                .map(seat -> new ObjectBuilder()
                                        .with("id", seat.name())
                                        .with("mode", mode.info().id())
                                        .with("default", seat.player())));
    }

    public Listing packs() {
        return withAbout(
                perMode(List.of("mode", "id", "name", "source"), mode -> installation.content(mode).packs().stream()
                        .map(pack -> about(
                                new ObjectBuilder()
                                        .with("id", pack.id())
                                        .with("name", pack.manifest().name())
                                        .with("mode", pack.manifest().mode())
                                        .with("source", pack.source()),
                                PluginManifest.of(pack.manifest())
                                        .orVersionIn(FilenameUtils.getName(pack.source()))))));
    }

    private static ObjectBuilder about(ObjectBuilder row, PluginManifest manifest) {
        return row.maybe("version", manifest.version().map(Value.Chars::new))
                .maybe("author", manifest.author().map(Value.Chars::new))
                .maybe("description", manifest.description().map(Value.Chars::new));
    }

    private static Listing withAbout(Listing listing) {
        return listing.withColumnIfUsed("version").withColumnIfUsed("author").withColumnIfUsed("description");
    }

    public Listing content() {
        Listing entries =
                perMode(List.of("type", "id", "pack", "name"), mode -> installation.content(mode).entries().stream()
                        .map(entry -> {
                            ObjectBuilder fields = new ObjectBuilder()
                                    .with("type", entry.type())
                                    .with("id", entry.id())
                                    .with("pack", entry.pack());
                            if (!entry.patchedBy().isEmpty()) {
                                fields.each(PATCHED_BY, entry.patchedBy(), Value.Chars::new);
                            }
                            Mapper.write((Record) entry.entry()).byName().forEach(fields::with);
                            return fields;
                        }));
        return entries.withColumnIfUsed(PATCHED_BY);
    }

    private Listing perMode(List<String> columns, Function<GameMode, Stream<ObjectBuilder>> rows) {
        installation.plugins(); // So that a listing warns of each plugin that it leaves out.
        List<GameMode> modes =
                modeId.map(id -> List.of(installation.mode(id))).orElseGet(installation.registry()::modes);
        return new Listing(
                columns, modes.stream().flatMap(rows).map(ObjectBuilder::value).toList());
    }
}
