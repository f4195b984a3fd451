package dev.stoa.zombie.outbreak;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.Options;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.village.VillageRules;

/** Wires Outbreak from its content and the chosen level. */
final class OutbreakModule extends AbstractModule {
    @Provides
    Rules rules(Content content, Options options) {
        Level level = content.get(Level.class, options.text(LevelList.OPTION));
        return new OutbreakRules(level, Puzzle.maker(level, content), new LevelList(content).after(level));
    }

    @Provides
    Bots bots() {
        return Bots.of("solver", new SolverBot())
                .and("greedy", (game, dice) -> ((OutbreakGame) game).greedyAction())
                .and("idle", (game, dice) -> VillageRules.WAIT);
    }
}
