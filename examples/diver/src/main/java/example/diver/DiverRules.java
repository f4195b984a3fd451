package example.diver;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.option.Options;
import jakarta.inject.Inject;
import java.util.List;

final class DiverRules implements Rules {
    private final List<Find> finds;
    private final int debt;

    @Inject
    DiverRules(Content content, Options options) {
        finds = content.all(Find.class);
        debt = options.number("debt");
    }

    @Override
    public Game start(Dice dice) {
        return new Dive(
                new Dive.State(Sea.scatter(finds, dice), List.of(), Sea.WIDTH / 2, 0, Dive.BREATH, 3, 0, 0),
                debt,
                dice);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new Dive(saved.as(1, Dive.State.class), debt, dice);
    }
}
