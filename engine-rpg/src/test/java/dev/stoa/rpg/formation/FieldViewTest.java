package dev.stoa.rpg.formation;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.formation.Skirmish.against;
import static dev.stoa.rpg.formation.Skirmish.state;
import static dev.stoa.rpg.formation.Skirmish.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Span;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The field on the smallest screen, in words and as previews. {@link Skirmish} has the figures. */
class FieldViewTest {
    private static String drawing(Scene scene) {
        List<Grid> sizes = scene.findViews(Grid.class);
        return sizes.get(sizes.size() - 1).rows().stream()
                .map(row -> row.stream()
                                .map(Span::text)
                                .collect(Collectors.joining())
                                .stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    private static MenuItem item(Playtable table, String group, int index) {
        return table.game.view().menu().orElseThrow().items().stream()
                .filter(item -> item.label().equals(group))
                .findFirst()
                .orElseThrow()
                .children()
                .get(index);
    }

    @Test
    void fightersStandInTheirPlacesAndMarksLieOnTheirs() {
        assertThat(drawing(against("lancer", "archer", "healer").game.view())).isEqualTo("""
                  o  >ana         : ,-, 1 lancer
                 /|\\ ████ 400     : o o ████ 1000
xxx !1           / \\ !1 -100      : /^\\ lancer 100      ___ back
                  o  bo           :                     ,-, 2 archer
                 /|\\ ████ 400     :                     o o ████ 1000
___ back         / \\ !2 -100      : xxx !2              /^\\ archer 100
                  o  cy           :                     ,-, 3 healer
                 /|\\ ████ 400     :                     o o ████ 1000
___ back         / \\              : ___ front           /^\\ healer
""");
    }

    @Test
    void aPreviewShowsThePullAndLeavesTheGameAlone() {
        Playtable table = against("archer", "healer");
        FormationState before = state(table);
        MenuItem pull = item(table, "Pull", 1);
        assertThat(pull.note().plain()).isEqualTo("takes the blow");
        assertThat(SceneText.of(pull.detail().orElseThrow()))
                .startsWith("healer's healer is foiled", "ana is safe", "healer may lose 100");
        assertThat(drawing(pull.preview().orElseThrow())).contains("███░ 982 !1-100");
        assertThat(state(table)).isEqualTo(before);
        assertThat(table.monster(2).wounds()).isZero();
    }

    @Test
    void wordsAreEnoughToPlayBy() {
        assertThat(against("lancer", "archer").screen())
                .contains(
                        "ana, front top: health 400 of 400, magic 100, may lose 100.",
                        "2 archer, back middle: health 1000 of 1000. Next: archer, 100, from the back row; it marks the monsters' front middle, front middle (bo).",
                        "Nerve 2/5 Step ready Fell 1; the last still strikes");
    }

    @Test
    void theKeysOfStepsPushesAndPullsNeverMove() {
        Playtable table = against("ogre", "healer");
        assertThat(table.game.view().menu().orElseThrow().items())
                .filteredOn(item -> List.of("Step", "Push", "Pull").contains(item.label()))
                .map(item -> item.key().orElseThrow())
                .containsExactly('t', 'p', 'u');
        assertThat(Stream.of(item(table, "Step", 0), item(table, "Step", 1), item(table, "Pull", 1)))
                .map(item -> item.key().orElseThrow())
                .containsExactly('b', 'd', '2');
    }

    @Test
    void onlyTheFirstTwoFightsHaveTips() {
        Playtable table = table();
        for (int fight = 0; fight < 3; fight++) {
            table.stepOn(Site.Kind.MONSTERS, "gnat", "gnat");
            assertThat(table.screen().contains("One Step in a round is free.")).isEqualTo(fight < 2);
            table.play("attack:1");
            while (table.adventure.phase() == Adventure.Phase.PERK_CHOICE) {
                table.play(table.enabled().get(0));
            }
        }
    }

    @Test
    void aNameOfWideCharactersGivesWayToTheId() {
        Playtable table = table(
                        Sample.monster("oni").with(MonsterKind::name, "鬼").build())
                .stepOn(Site.Kind.MONSTERS, "oni", "healer");
        assertThat(drawing(table.game.view())).contains("1 oni").doesNotContain("鬼");
    }

    @Test
    void aCheckNotesAnAimForAMoveThatIsNotThere() {
        Content content = Sample.content()
                .with(Skirmish.content())
                .with(
                        a(MoveAim.class, "odd").withAll(MoveAim::moves, "lancr").build(),
                        a(FormationRules.class, "mine").build());
        assertThat(FormationAudit.of(content))
                .map(Flaw::message)
                .containsExactly(
                        "There is no move 'lancr'; did you mean 'lancer'?",
                        "Only the rules with the id 'formation' count; patch those.");
    }

    @Test
    void aLongMoveGivesWayToItsFigureAndAKillHasNoPreview() {
        Playtable table = table(a(Move.class, "lancer")
                        .with(Move::name, "A Very Long Thrust")
                        .withAll(Move::effects, a(Damage.class).build())
                        .build())
                .stepOn(Site.Kind.MONSTERS, "lancer", "gnat", "gnat");

        assertThat(drawing(table.game.view())).contains("A Very Lon. 100 ___ back");
        assertThat(item(table, "Attack", 1).note().plain()).isEqualTo("60, may fell #2");
        assertThat(item(table, "Attack", 1).preview()).isEmpty();
    }
}
