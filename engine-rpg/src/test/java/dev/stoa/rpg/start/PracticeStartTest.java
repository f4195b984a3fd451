package dev.stoa.rpg.start;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.option.OptionException;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeStartTest {
    private static final Event.Choice LEAVE = a(Event.Choice.class)
            .with(Event.Choice::label, "Leave")
            .with(Event.Choice::result, a(Consequence.class).build())
            .build();
    private static final Event.Choice TAKE = a(Event.Choice.class)
            .with(Event.Choice::label, "Take")
            .with(
                    Event.Choice::result,
                    a(Consequence.class)
                            .withSome(Consequence::givesRelic, "rod")
                            .build())
            .build();

    private static Playtable start(String scenario, String start, int relicChoices) {
        return new Playtable(
                new RpgMode(),
                Map.of("scenario", scenario, "start", start),
                Sample.trail().with(Scenario::relicChoices, relicChoices).build(),
                a(Region.class, "peak")
                        .with(Region::minLevel, 3)
                        .with(Region::maxLevel, 5)
                        .with(Region::boss, "queen")
                        .withAll(Region::escort, "ogre")
                        .build(),
                Sample.monster("queen")
                        .with(MonsterKind::unique, true)
                        .with(MonsterKind::level, 5)
                        .with(MonsterKind::health, 100)
                        .build(),
                Sample.monster("troll").with(MonsterKind::level, 4).build(),
                a(Relic.class, "rod")
                        .withSome(
                                Relic::onTaking,
                                a(Consequence.class).with(Consequence::lives, 1).build())
                        .build(),
                a(Event.class, "toll")
                        .with(Event::text, "A gate.")
                        .with(Event::minLevel, 4)
                        .withAll(Event::choices, TAKE, LEAVE)
                        .build());
    }

    @Test
    void anEventIsMetInItsRegionAndNowhereElse() {
        Playtable table = start("trail", "event:toll", 0);
        assertThat(List.of(table.adventure.stageNumber(), table.adventure.level()))
                .containsExactly(2, 4);
        assertThat(table.enabled()).containsExactly("answer:1", "answer:2");
        assertThat(table.restored().snapshot()).isEqualTo(table.game.snapshot());
        assertThat(table.play("answer:2").adventure.area().sites()).noneMatch(Site::isEvent);
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "2, 4"})
    void anEventGivesItsRelicOnce(int relicChoices, int livesBefore) {
        Playtable table = start("trail", "event:toll", relicChoices);
        assertThat(table.adventure.livesLeft()).isEqualTo(livesBefore);
        assertThat(table.screen()).contains("the relic rod");
        table.play("answer:1");
        assertThat(Relics.in(table.adventure).relics()).containsExactly("rod");
        assertThat(table.adventure.livesLeft()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"boss:queen", " Boss: peak"})
    void theLastBossEndsAGameThatEarnsNoScoreAndOpensNoTier(String start) {
        Playtable table = start("trail", start, 2);
        assertThat(table.adventure.facingBoss()).isTrue();
        assertThat(table.adventure.fight().monsters()).map(Monster::id).containsExactly("queen", "ogre");
        assertThat(table.adventure.heroes())
                .allMatch(hero -> hero.level() == 5
                        && hero.wounds() == 0
                        && !hero.perks().isEmpty()
                        && hero.minDamage() > hero.strength());
        table.play("attack:1").playOut("attack:2");
        assertThat(table.game.outcome().orElseThrow())
                .returns("victory", Outcome::result)
                .returns(List.of(), Outcome::scores);
        assertThat(table.adventure.opensNextTier()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"campaign", "trail"})
    void aFightHasEachMonsterAtItsOwnLevel(String scenario) {
        Playtable table = start(scenario, "fight:troll+ogre", 0);
        assertThat(table.adventure.fight().monsters()).map(Monster::level).containsExactly(4, 1);
        assertThat(table.adventure.level()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        trail    | toll                        | The option 'start' takes event:ID, boss:ID or fight:MONSTER+MONSTER, not 'toll'.
        trail    | event:tol                   | There is no event 'tol'; did you mean 'toll'?
        campaign | event:toll                  | The scenario 'campaign' has no events; set scenario=trail as well.
        grid     | boss:king                   | The scenario 'grid' has no bosses; set scenario=campaign as well.
        trail    | boss:troll                  | No region of this scenario has the boss 'troll'; choose from king, queen.
        trail    | fight:ogre+ogre+ogre+ogre   | A fight has one to three monsters, not 4.
        trail    | fight:ogre+trol             | There is no monster 'trol'; did you mean 'troll'?
        """)
    void aWrongStartIsRefusedWithTheReason(String scenario, String start, String sentence) {
        assertThatThrownBy(() -> start(scenario, start, 0))
                .isInstanceOf(OptionException.class)
                .hasMessage(sentence);
    }

    @Test
    void onAGridEachHeroGetsAMonster() {
        assertThat(start("grid", "fight:troll+ogre", 0).adventure.fight().monsters())
                .map(Monster::id)
                .containsExactly("troll", "ogre", "troll");
    }
}
