package dev.stoa.app.cli.output;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.ClockText;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.NamedScore;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.data.json.ObjectBuilder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What {@code stoa list} and {@code stoa scores} can show. */
public final class ListingFactory {
    private static final String PATCHED_BY = "patchedBy";
    private static final String EXTENSION = "extension";

    private final Installation installation;
    private final PlayerData player;
    private final Optional<String> modeId;

    /** With a mode's id, every listing is of that mode alone. */
    public ListingFactory(Installation installation, PlayerData player, Optional<String> modeId) {
        this.player = player;
        this.installation = installation;
        this.modeId = modeId;
    }

    public Listing modes() {
        return perMode(
                List.of("id", "title", "summary"),
                mode -> Stream.of(new ObjectBuilder()
                        .with("id", mode.info().id())
                        .with("title", mode.info().title())
                        .with("summary", mode.info().summary())));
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
        return perMode(List.of("mode", "id", "changesRules", "bots", "source"), mode -> {
            Map<String, String> bots = ExtendedMode.addedBotsOf(mode);
            return ExtendedMode.extensionsOf(mode).stream().map(extension -> new ObjectBuilder()
                    .with("id", extension.id())
                    .with("mode", extension.mode())
                    .with("changesRules", ExtendedMode.ruleExtensionsOf(mode).contains(extension.id()))
                    .each(
                            "bots",
                            bots.keySet().stream()
                                    .filter(bot -> extension.id().equals(bots.get(bot)))
                                    .toList(),
                            Value.Chars::new)
                    .with("source", installation.registry().sourceOf(extension).toString()));
        });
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

    /** Scores outlast their mode's jar, so it need not be installed. */
    public Listing scores() {
        Set<String> stored = player.modesWithProgress();
        modeId.filter(id -> !stored.contains(id)).ifPresent(installation::mode);
        return new Listing(
                        List.of("mode", "rank", "score", "seed", "date", "assisted", "setup", "recording"),
                        stored.stream()
                                .filter(this::isListed)
                                .flatMap(id -> player.scores(id).stream())
                                .map(score -> score(score)
                                        .maybe("recording", score.recording().map(Value.Chars::new))
                                        .value())
                                .toList())
                .withColumnIfUsed("plugins");
    }

    /** The scores of all the players of a server. They do not say where their recordings are. */
    public Listing scores(List<NamedScore> scores) {
        List<NamedScore> listed = scores.stream()
                .filter(named -> isListed(named.score().modeId()))
                .toList();
        modeId.filter(any -> listed.isEmpty()).ifPresent(installation::mode);
        return new Listing(
                        List.of("mode", "rank", "player", "score", "seed", "date", "assisted", "setup"),
                        listed.stream()
                                .map(named -> score(named.score())
                                        .with("player", named.player())
                                        .maybe("daily", named.day().map(day -> new Value.Chars(day.toString())))
                                        .value())
                                .toList())
                .withColumnIfUsed("daily")
                .withColumnIfUsed("plugins");
    }

    /** The matches on a server, as one player sees them. */
    public Listing matches(List<MatchListing> matches, String viewer) {
        return new Listing(
                List.of("id", "mode", "status", "yourMove", "summary"),
                matches.stream()
                        .filter(match -> isListed(match.modeId()))
                        .map(match -> match(match, viewer))
                        .toList());
    }

    private static Value.Fields match(MatchListing match, String viewer) {
        ObjectBuilder players = new ObjectBuilder();
        match.seats().forEach(seat -> players.with(seat.seat(), seat.occupant()));
        return new ObjectBuilder()
                .with("id", match.id())
                .with("mode", match.modeId())
                .with("status", match.result().isPresent() ? "finished" : match.hasBegun() ? "running" : "open")
                .with("yourMove", match.isTurnOf(viewer))
                .with("shared", match.shared())
                .with("players", players.value())
                .each("openSeats", match.seatsOpenTo(viewer), seat -> new Value.Chars(seat.seat()))
                .maybe("toMove", match.toMove().map(Value.Chars::new))
                .maybe("clock", match.clock().map(time -> new Value.Chars(ClockText.of(time))))
                .each("present", match.present(), Value.Chars::new)
                .with("summary", match.describeSeats())
                .value();
    }

    private boolean isListed(String id) {
        return modeId.orElse(id).equals(id);
    }

    private static ObjectBuilder score(HighScore score) {
        ObjectBuilder options = new ObjectBuilder();
        score.options().forEach(options::with);
        ObjectBuilder players = new ObjectBuilder();
        score.players().forEach(players::with);
        return new ObjectBuilder()
                .with("mode", score.modeId())
                .with("rank", score.rank())
                .with("score", score.score())
                .with("seat", score.seatName())
                .with("headline", score.headline())
                .with("seed", score.seed())
                .with("date", score.time().toString())
                .with("assisted", score.assisted())
                .with("setup", score.setup())
                .with("options", options.value())
                .with("seats", players.value())
                .each("plugins", score.plugins(), Value.Chars::new);
    }

    public Listing packs() {
        return perMode(List.of("mode", "id", "name", "source"), mode -> installation.content(mode).packs().stream()
                .map(pack -> new ObjectBuilder()
                        .with("id", pack.id())
                        .with("name", pack.name())
                        .with("mode", pack.mode())
                        .with("source", pack.source())));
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

    public Listing saves() {
        return stored(player.saves().list());
    }

    public Listing recordings() {
        return stored(player.recordings().list());
    }

    private Listing stored(List<StoredGame> games) {
        return new Listing(
                List.of("id", "mode", "date", "summary"),
                games.stream()
                        .filter(game -> isListed(game.modeId()))
                        .map(game -> new ObjectBuilder()
                                .with("id", game.name())
                                .with("mode", game.modeId())
                                .with("summary", game.summary())
                                .with(
                                        "date",
                                        game.time()
                                                .truncatedTo(ChronoUnit.SECONDS)
                                                .toString())
                                .with("finished", game.finished())
                                .value())
                        .toList());
    }

    private Listing perMode(List<String> columns, Function<GameMode, Stream<ObjectBuilder>> rows) {
        installation.plugins(); // So that a listing warns of each plugin that it leaves out.
        List<GameMode> modes =
                modeId.map(id -> List.of(installation.mode(id))).orElseGet(installation.registry()::modes);
        return new Listing(
                columns, modes.stream().flatMap(rows).map(ObjectBuilder::value).toList());
    }
}
