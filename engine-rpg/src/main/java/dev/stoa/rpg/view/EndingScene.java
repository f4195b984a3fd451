package dev.stoa.rpg.view;

import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.FightStatistics;
import dev.stoa.rpg.content.Scenario;

/** Victory or defeat, with the score and the party. */
final class EndingScene {
    private EndingScene() {}

    static Scene of(AdventureView game) {
        Scenario scenario = game.scenario();
        boolean won = game.phase() == AdventureView.Phase.VICTORY;
        FightStatistics statistics = game.statistics();
        Text summary = Text.of("Score " + game.score(), Style.STRONG)
                .then(" on " + game.difficulty().name() + ". Won " + statistics.wins() + " of "
                        + RulesText.count(statistics.fights(), "fight") + ", and ended in "
                        + game.stage().name() + ".");
        View body = Split.rows(
                Text.of(won ? scenario.victory() : scenario.defeat(), won ? Style.GAIN : Style.DANGER),
                summary,
                CharacterSheets.table(game.heroes()));
        return Scene.of(scenario.name() + (won ? ": victory" : ": defeat"), body);
    }
}
