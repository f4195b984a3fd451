package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.ScoreSheet;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.Scenario;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Victory or defeat, with the score and what it is made of. */
record EndingScene(ActiveScreens mechanics, Content content) {
    @Inject
    EndingScene {}

    Scene scene(AdventureView game) {
        Scenario scenario = game.scenario();
        boolean won = game.phase() == AdventureView.Phase.VICTORY;
        ScoreSheet sheet = ScoreSheet.of(game);
        Text summary = Text.of("Score " + sheet.total(), Style.STRONG)
                .then(sheet.rank(scenario).map(rank -> ", " + rank + ",").orElse(""), Style.SPECIAL)
                .then(" on " + game.difficulty().name()
                        + (game.tier().number() > 0 ? ", tier " + game.tier().number() : "") + ". Won "
                        + game.statistics().wins() + " of "
                        + RulesText.count(game.statistics().fights(), "fight") + ", and ended in "
                        + game.stage().name() + ".");
        Text story = Text.of(won ? scenario.victory() : scenario.defeat(), won ? Style.GAIN : Style.DANGER);
        View brief = Split.rows(story, summary, breakdown(sheet), next(game, sheet));
        View whole = Split.rows(
                brief,
                CharacterSheets.table(game, game.heroes()),
                MenuItems.lines(mechanics.each(game, screens -> screens.summary(game))));
        return Scene.of(scenario.name() + (won ? ": victory" : ": defeat"), new FirstFit(List.of(whole, brief)))
                .withLargeBody(Split.rows(PartyScene.inARow(game.heroes(), won ? Style.GAIN : Style.MUTED), whole));
    }

    private static View breakdown(ScoreSheet sheet) {
        List<String> headers = new ArrayList<>(
                sheet.lines().stream().map(ScoreSheet.Line::what).toList());
        List<Text> cells = new ArrayList<>(sheet.lines().stream()
                .map(line -> Text.of(line.count() + " x " + line.each()))
                .toList());
        headers.add("Counts");
        cells.add(Text.of(sheet.percent() + "%"));
        return new Table(headers, List.of(cells));
    }

    /** What another run could bring. */
    private Text next(AdventureView game, ScoreSheet sheet) {
        int tier = game.tier().number() + 1;
        return MenuItems.lines(
                game.scenario().ranks().entrySet().stream()
                        .filter(rank -> rank.getValue() > sheet.total())
                        .min(Map.Entry.comparingByValue())
                        .map(rank ->
                                MenuItems.note("The next rank, " + rank.getKey() + ", takes " + rank.getValue() + "."))
                        .orElse(Text.EMPTY),
                MenuItems.lines(content.all(Hardship.class).stream()
                        .filter(hardship -> game.opensNextTier() && hardship.tier() == tier)
                        .map(hardship -> Text.of(
                                "Tier " + tier + " is open. " + hardship.name() + ": " + hardship.description(),
                                Style.INFO))
                        .toList()));
    }
}
