package dev.stoa.app.cli.output;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.ClockText;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.NamedScore;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.data.json.ObjectBuilder;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The lists of what has been played: saves, recordings, scores and matches.
 *
 * @param modeId with one, every listing is of that mode alone
 */
public record GameListings(Installation installation, PlayerData player, Optional<String> modeId) {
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

    private boolean isListed(String id) {
        return modeId.orElse(id).equals(id);
    }
}
