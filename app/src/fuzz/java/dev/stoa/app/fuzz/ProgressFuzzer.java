package dev.stoa.app.fuzz;

import com.google.gson.JsonParser;
import dev.stoa.api.game.Profile;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.app.cli.output.GameListings;
import dev.stoa.app.cli.output.Listing;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.progress.Progress;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.progress.StoredScore;
import dev.stoa.data.store.StoreException;
import dev.stoa.ui.text.NumberText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** An input is the RPG's progress file. Its scores are listed, a game starts with its profile, and a score is added. */
public final class ProgressFuzzer {
    private static final String MODE = "rpg";
    private static final String SEED = """
            {"format":1,"profile":{"version":1,"state":{"tier":2,"monsters":["%s"],"relics":["%s"]}},"scores":[
            {"score":90,"seat":"player","headline":"Won.","seed":7,"time":1800000000,"options":{"tier":"1"},
            "players":{"a":"human"},"assisted":false,"recording":"game"},
            {"score":-1,"seat":"","headline":"\\u001b","seed":1,"time":99999999999,"options":{},"players":{},"assisted":true}]}""";
    private static final NewGame JOURNEY = new NewGame(MODE, Map.of("scenario", "journey"), OptionalLong.of(1));
    private static final StoredScore ADDED = new StoredScore(
            5, "player", "Lost.", 1, 0, Map.of(), Map.of(), List.of(), false, Optional.empty(), Optional.empty());
    private static final Bench BENCH = new Bench();
    private static final ProgressFile FILE = BENCH.home.progress(MODE);

    /** Wiring the mode takes far longer than all the rest, so each profile is played once. */
    private static final Set<Profile> PLAYED = new HashSet<>();

    private ProgressFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        String seed = SEED.formatted(firstId("monster"), firstId("relic"));
        BENCH.seed(MODE, seed.getBytes(StandardCharsets.UTF_8));
        // Changing bytes hardly ever makes a number huge.
        for (MatchResult number :
                Pattern.compile("(?<=:)-?\\d+").matcher(seed).results().toList()) {
            for (long huge : List.of((long) Integer.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE)) {
                String changed = seed.substring(0, number.start()) + huge + seed.substring(number.end());
                BENCH.seed(number.start() + "-" + huge, changed.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static String firstId(String type) {
        return BENCH.installation.content(BENCH.installation.mode(MODE)).entries().stream()
                .filter(entry -> entry.type().equals(type))
                .findFirst()
                .orElseThrow()
                .id();
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException, StoreException {
        Files.deleteIfExists(FILE.path().resolveSibling(MODE + ".json.bak"));
        BENCH.file("progress/" + MODE + ".json", Bench.sealed(input));
        List<String> warnings = new ArrayList<>();
        Progress progress;
        try {
            progress = FILE.read(warnings::add);
        } catch (StoreException refused) {
            Bench.require(refused.sentence().contains("from a newer Stoa"), refused.sentence());
            return;
        }
        warnings.forEach(Bench::requireExplained);
        if (warnings.isEmpty()) {
            list(progress);
            if (PLAYED.add(progress.profile())) {
                play();
            }
            addScore(progress);
        }
    }

    /** Does what {@code stoa scores} does in both formats, and dates each score as the menu would. */
    private static void list(Progress progress) {
        Listing listing = new GameListings(BENCH.installation, BENCH.player, Optional.empty()).scores();
        StringWriter table = new StringWriter();
        StringWriter json = new StringWriter();
        listing.printTable(new PrintWriter(table));
        listing.printJson(new PrintWriter(json));
        Bench.requirePrintable(table + "\n" + json);
        int scores = progress.scores().size();
        Bench.require(table.toString().lines().count() == scores + 1, "not one line for each score");
        Bench.require(JsonParser.parseString(json.toString()).getAsJsonArray().size() == scores, "a score is lost");
        FILE.ranked(progress).forEach(score -> NumberText.date(score.time(), ZoneOffset.UTC));
    }

    /** A profile that does not fit must be refused before the game begins, with the name of its file. */
    private static void play() {
        ConfiguredMode configured;
        try {
            configured = ConfiguredMode.forPlayer(BENCH.installation, BENCH.player, JOURNEY);
        } catch (HostException refused) {
            Bench.require(refused.getMessage().contains(FILE.path().toString()), refused.getMessage());
            return;
        }
        RunningGame game = RunningGame.start(configured, 1);
        Bench.playOn(game);
        game.nextProfile(configured.profile(), List.of(0), false);
    }

    private static void addScore(Progress before) throws StoreException {
        FILE.change(now -> now.withScore(ADDED), warning -> Bench.require(false, warning));
        Progress after = FILE.read(warning -> Bench.require(false, warning));
        Bench.require(after.equals(before.withScore(ADDED)), "what was written is not what is read");
    }
}
