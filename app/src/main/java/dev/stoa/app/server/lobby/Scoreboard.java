package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.internal.match.NamedScore;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.data.progress.Progress;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The high scores of all the players. Each keeps their own, as they would locally, and this ranks the best of each against the others. */
final class Scoreboard {
    private static final int PLACES = 50;

    private final ServerParts server;

    /** Scores with the same table were earned on the same terms. */
    private record Table(
            Optional<LocalDate> day,
            String modeId,
            Map<String, String> options,
            Map<String, String> seats,
            List<String> plugins) {
        static Table of(NamedScore named) {
            HighScore score = named.score();
            return new Table(named.day(), score.modeId(), score.options(), score.players(), score.plugins());
        }
    }

    Scoreboard(ServerParts server) {
        this.server = server;
    }

    List<NamedScore> ranked() {
        Map<Table, List<NamedScore>> tables = server.accounts().all().stream()
                .flatMap(this::bestOf)
                .sorted(Comparator.comparing((NamedScore named) -> named.score().score())
                        .reversed()
                        .thenComparing(named -> named.score().time()))
                .collect(Collectors.groupingBy(Table::of, LinkedHashMap::new, Collectors.toList()));
        Comparator<Map.Entry<Table, List<NamedScore>>> latestDayFirst =
                Comparator.comparing(table -> table.getKey().day().orElse(LocalDate.MIN), Comparator.reverseOrder());
        return tables.entrySet().stream()
                .sorted(latestDayFirst
                        .thenComparing(table -> table.getKey().modeId())
                        .thenComparing(table -> -table.getValue().size()))
                .flatMap(table -> IntStream.range(
                                0, Math.min(PLACES, table.getValue().size()))
                        .mapToObj(index -> atRank(table.getValue().get(index), index + 1)))
                .toList();
    }

    private Stream<NamedScore> bestOf(String player) {
        PlayerData data = server.data(server.accounts().get(player).home());
        return data.modesWithProgress().stream().flatMap(modeId -> {
            Progress progress = data.readProgress(modeId);
            List<HighScore> scores = data.progress(modeId).ranked(progress);
            return IntStream.range(0, scores.size())
                    .filter(index -> scores.get(index).rank() == 1)
                    .mapToObj(index -> new NamedScore(
                            player, progress.scores().get(index).day().map(LocalDate::parse), scores.get(index)));
        });
    }

    private static NamedScore atRank(NamedScore named, int rank) {
        HighScore score = named.score();
        return new NamedScore(
                named.player(),
                named.day(),
                new HighScore(
                        score.modeId(),
                        rank,
                        score.score(),
                        score.seatName(),
                        score.headline(),
                        score.seed(),
                        score.time(),
                        score.options(),
                        score.players(),
                        score.assisted(),
                        score.recording(),
                        score.plugins()));
    }
}
