package example.bulls;

import com.google.inject.Module;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Options;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import java.util.List;

/** Declares the game. Stoa adds the field to type in, the curtain, hints and the scores. */
public final class BullsMode implements GameMode {
    @Override
    public ModeInfo info() {
        return ModeInfo.of(
                        "bulls", "Bulls and Cows", "Hide four digits, and find your opponent's before yours are found.")
                .withPicture(Picture.of(
                        List.of("┌───┬───┬───┬───┐", "│ 4 │ ? │ ? │ 7 │", "└───┴───┴───┴───┘", " 2 bulls,  1 cow"),
                        Style.WARNING))
                .withHelp("Each of you hides four different digits. Then you guess in turn.\n"
                        + "A bull is a right digit in the right place. A cow is a right digit in another place.\n"
                        + "Four bulls win, but both always get as many guesses, so it may be a draw. So it is after "
                        + Bulls.ROUNDS + " rounds.\n"
                        + "Finding the digits scores 10 for each round to spare and 10 more, and a win adds 100.")
                .with(Feature.SECRETS, Feature.HINTS, Feature.PAYOFFS, Feature.SCORES);
    }

    @Override
    public List<String> seats(Options options) {
        return Bulls.SEATS;
    }

    @Override
    public Module module() {
        return binder -> {
            binder.bind(Rules.class).toInstance(new BullsRules());
            binder.bind(Bots.class).toInstance(Bots.of("deducer", new DeducingBot()));
        };
    }
}
