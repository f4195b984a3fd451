package example.hearts;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import java.util.List;

/** Declares the game. Stoa adds the cards' drawing and cursor, the choosing of three, the curtain and hints. */
public final class HeartsMode implements GameMode {
    private static final String HELP = """
            Avoid points: each heart that you take is 1, and the queen of spades is 13. When somebody reaches the limit, the fewest points win.
            Before a deal, everyone passes three cards: to the left, then to the right, then across, and in every fourth deal not at all.
            The two of clubs leads. Follow suit if you can. The highest card of the suit that was led takes the trick, and leads to the next.
            No points may be thrown on the first trick, and no heart may be led until one has been played, unless you have nothing else.
            Take all 26 points of a deal and you shoot the moon: you get none, and everyone else gets 26.""";

    @Override
    public ModeInfo info() {
        return ModeInfo.of(
                        "hearts",
                        "Hearts",
                        "A card game for four: lose the tricks that have hearts or the queen of spades.")
                .withPicture(Picture.of(
                        List.of(
                                "╭───╭───╭───╭─────╮",
                                "│2♥ │9♥ │K♥ │A♥   │",
                                "│   │   │   │  ♥  │",
                                "│   │   │   │     │",
                                "╰───╰───╰───╰─────╯"),
                        Style.DANGER))
                .withHelp(HELP)
                .with(Feature.SECRETS, Feature.HINTS, Feature.PAYOFFS);
    }

    @Override
    public List<Option> options(Content content) {
        return List.of(Option.number("points", "The score that ends the game.", 100, 1, 500)
                .suggesting(List.of("1", "25", "50", "100")));
    }

    @Override
    public List<String> seats(Options options) {
        return Hearts.SEATS;
    }

    @Override
    public Module module() {
        return binder -> {
            binder.bind(Rules.class).to(HeartsRules.class);
            binder.bind(Bots.class).toInstance(Bots.of("ducker", new DuckingBot()));
        };
    }
}
