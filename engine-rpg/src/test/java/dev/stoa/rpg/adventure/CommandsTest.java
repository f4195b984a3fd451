package dev.stoa.rpg.adventure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.game.RpgGame;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CommandsTest {
    /** The ids tried are malformed ones, and all that were listed at some earlier turn. */
    @Property(seed = "5", tries = 12)
    void onlyTheEnabledActionsAreTaken(@ForAll long seed, @ForAll boolean campaign) {
        Content content = Sample.content()
                .with(Sample.monster("ogre")
                        .with(MonsterKind::health, 90)
                        .with(MonsterKind::minDamage, 10)
                        .build());
        RpgGame game =
                (RpgGame) WiredMode.of(new RpgMode(), content, Map.of("scenario", campaign ? "campaign" : "grid"))
                        .start(seed);
        Set<String> ids = new LinkedHashSet<>(List.of(
                "",
                ":",
                "guard:",
                "guard:1",
                "explore:x",
                "attack",
                "attack:01",
                "attack:4",
                "cast::1",
                "cast:sword:1",
                "buy:ana",
                "start:1",
                "move",
                "travel:north",
                "drink:ana:sword",
                "open:1"));
        Dice dice = Dice.seeded(seed);
        for (int turn = 0; turn < 150 && game.outcome().isEmpty(); turn++) {
            List<Action> actions = game.actions();
            assertThat(actions).map(Action::id).doesNotHaveDuplicates();
            actions.forEach(action -> ids.add(action.id()));
            List<String> enabled =
                    actions.stream().filter(Action::enabled).map(Action::id).toList();
            Snapshot before = game.snapshot();
            for (String id : dice.shuffled(List.copyOf(ids)).subList(0, 10)) {
                if (!enabled.contains(id)) {
                    assertThatThrownBy(() -> game.apply(id, Log.silent())).isInstanceOf(RefusedException.class);
                }
            }
            assertThat(game.snapshot()).isEqualTo(before);
            game.apply(dice.pick(enabled), Log.silent());
        }
    }

    @Test
    void goodsOfDifferentTypesMayShareAnId() {
        Playtable table = Playtable.grid("ana", Sample.spell("sword", "fire"))
                .fightWith("sword", "spell/sword")
                .play("cast:spell/sword:1");

        assertThat(table.said).contains("ana casts sword: ogre takes 50, is scorched.");
    }

    /** A game skips the search for what one of its bots has just chosen. */
    @Property(seed = "6", tries = 6)
    void aBotsCommandIsTheOneThatItsIdNames(@ForAll long seed, @ForAll boolean byTheBook) {
        WiredMode mode = WiredMode.of(
                new RpgMode(),
                Sample.content()
                        .with(
                                Sample.trail().build(),
                                Sample.monster("ogre")
                                        .with(MonsterKind::health, 90)
                                        .build()),
                Map.of("scenario", "trail", "players", "2"));
        Game asked = mode.start(seed);
        Game told = mode.start(seed);
        Dice dice = Dice.seeded(seed);
        for (int turn = 0; turn < 200 && asked.outcome().isEmpty(); turn++) {
            String action = mode.bot(byTheBook ? "by-the-book" : "tactician").choose(asked, dice);
            asked.apply(action, Log.silent());
            told.apply(action, Log.silent());
            assertThat(asked.snapshot()).isEqualTo(told.snapshot());
        }
    }
}
