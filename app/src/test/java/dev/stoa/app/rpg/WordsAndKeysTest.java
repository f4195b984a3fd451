package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the screens say of the rules must be so. */
class WordsAndKeysTest {
    private static final Content BASE = Shipped.load().content();

    private final List<String> said = new ArrayList<>();

    private Game play(Game game, String... actions) {
        Stream.of(actions).forEach(action -> game.apply(action, (style, message) -> said.add(message.get())));
        return game;
    }

    private static MenuItem item(Game game, String label) {
        return game.view().menu().orElseThrow().items().stream()
                .filter(item -> item.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static Map<String, Character> keys(Game game, String submenu) {
        return item(game, submenu).children().stream()
                .collect(Collectors.toMap(item -> item.actionId().orElseThrow(), item -> item.key()
                        .orElseThrow()));
    }

    @Test
    void theAdviceListsAllThatItBuys() {
        Game game = play(Shipped.wire(BASE).start(660225884), "start");
        long before = Shipped.metric(game, "money");
        List<String> listed = ((Text)
                        item(game, "Advice").children().get(0).detail().orElseThrow())
                .plain()
                .lines()
                .toList();
        said.clear();

        play(game, "buy-advised");

        assertThat(before - Shipped.metric(game, "money")).isEqualTo(2330);
        assertThat(listed.get(0)).isEqualTo("a buys 11 items for 2330g:");
        for (int hero = 0; hero < 3; hero++) {
            assertThat(listed.get(hero + 1)).contains(said.get(hero).split(" buys |, |\\.$"));
        }
    }

    @Test
    void usingUpAPotionOrChangingGearMovesNoOtherKey() {
        Game game = play(
                Shipped.wire(BASE).start(1),
                "start",
                "buy:myrto:thyme-tonic",
                "buy:myrto:spring-water",
                "buy:ione:thyme-tonic",
                "buy:myrto:boar-spear",
                "buy:damon:gutting-knife",
                "buy:damon:linen-cuirass");
        Map<String, Character> potions = keys(game, "Drink");
        Map<String, Character> gear = keys(game, "Equip");

        play(game, "sell:myrto:thyme-tonic", "unequip:damon:linen-cuirass");

        assertThat(potions).containsAllEntriesOf(keys(game, "Drink")).containsEntry("drink:myrto:thyme-tonic", '1');
        assertThat(keys(game, "Equip"))
                .containsEntry("unequip:damon:gutting-knife", gear.get("unequip:damon:gutting-knife"))
                .containsEntry("equip:damon:linen-cuirass", gear.get("unequip:damon:linen-cuirass"));
    }

    @Test
    void exploringSaysWhatBlocksTheWayAndALostFightThatMonstersKeepTheirWounds() {
        WiredMode mode = Shipped.wire(BASE);
        Game game = play(mode.start(7), "start");
        while (Action.of("explore", "Explore").equals(game.actions().get(4))) {
            play(game, "explore");
        }
        assertThat(item(game, "Explore").disabledReason().orElseThrow())
                .matches("the way is held by \\w.*; press f to fight");

        String fight = item(game, "Fight the monsters").actionId().orElseThrow();
        play(game, fight, "attack:1");
        while (Shipped.metric(game, "defeats") == 0) {
            play(game, "guard");
        }
        assertThat(said).anyMatch(line -> line.startsWith("Monsters that win keep their wounds"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theBotFinishesThoughAPotionCostsNextToNothing(int cost, @TempDir Path folder) throws IOException {
        Path pack = new Jars()
                .withPack(
                        "",
                        "cheap",
                        "rpg",
                        "{\"type\": \"potion\", \"id\": \"hare-wine\", \"patch\": true, \"cost\": " + cost + "}")
                .at(folder.resolve("cheap.zip"));
        assertThat(Shipped.play(Shipped.wire(Shipped.load(pack).content()), "tactician", 3)
                        .outcome())
                .isPresent();
    }

    @Test
    void aClickOnTheMapHasOneMeaningAndTheMarketIsWhereItIsDrawn() {
        Game game = play(Shipped.wire(BASE).start(7), "start", "explore");
        Grid map = game.view().findView(Grid.class).orElseThrow();
        Cell market = Action.require(game.actions(), "travel:market").cell().orElseThrow();

        assertThat(map.rows().get(market.row()).get(market.column()).text()).isEqualTo("M");
        assertThat(game.actions().stream().flatMap(action -> action.cell().stream()))
                .doesNotHaveDuplicates()
                .contains(new Cell(map.focusColumn() + 1, map.focusRow()));
    }

    @Test
    void aSpellThatFeedsItsTargetSaysSoInItsRow() {
        Game game = Shipped.wire(BASE, "scenario", "journey", "party", "sorcerer", "start", "fight:ice-carter+echo")
                .start(1);
        MenuItem ice = item(game, "Cast").children().stream()
                .filter(spell -> spell.key().equals(Optional.of('i')))
                .findFirst()
                .orElseThrow();

        assertThat(ice.children())
                .map(target -> target.note().plain())
                .satisfiesExactly(note -> assertThat(note).isEqualTo("heals it!"), note -> assertThat(note)
                        .matches("\\d+% \\d+-\\d+"));
    }

    @Test
    void everyActionOnTheMapHasItsMenuItemAndAnEventIsCalledOne() {
        WiredMode mode = Shipped.wire(BASE, "scenario", "journey");
        Game game = LongStream.range(1, 20)
                .mapToObj(seed -> Shipped.play(mode, "tactician", mode.start(seed), now -> Stream.of(
                                "drink:.*:jar-of-wasps", "travel:landmark.*")
                        .allMatch(id -> now.actions().stream()
                                .anyMatch(action -> action.id().matches(id)))))
                .filter(stopped -> stopped.outcome().isEmpty())
                .findFirst()
                .orElseThrow();
        List<String> inTheMenu = item(game, "Drink").children().stream()
                .flatMap(potion -> potion.children().stream())
                .map(drinker -> drinker.actionId().orElseThrow())
                .toList();

        assertThat(game.actions())
                .map(Action::id)
                .filteredOn(id -> id.startsWith("drink:"))
                .contains("drink:damon:jar-of-wasps")
                .isSubsetOf(inTheMenu);
        assertThat(game.actions())
                .filteredOn(action -> action.id().startsWith("travel:landmark"))
                .map(Action::label)
                .containsOnly("Travel to the event");
    }
}
