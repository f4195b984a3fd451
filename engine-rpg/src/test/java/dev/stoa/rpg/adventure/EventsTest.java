package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.Action;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.mechanics.water.Water;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Events on a road, and what their answers do. */
class EventsTest {
    private static final Event.Choice LEAVE = a(Event.Choice.class)
            .with(Event.Choice::label, "Leave")
            .with(Event.Choice::result, a(Consequence.class).build())
            .build();

    private static Playtable atEvent(Event.Choice... choices) {
        Playtable table = Playtable.trail(
                "ana+bo",
                a(Event.class, "toll")
                        .with(Event::text, "A gate.")
                        .withAll(Event::choices, choices)
                        .build());
        table.adventure
                .area()
                .put(new Site(
                                Site.Kind.LANDMARK,
                                Direction.EAST.from(table.adventure.area().party()),
                                1,
                                "",
                                List.of(),
                                false)
                        .holding(List.of("toll")));
        return table.play("move:east");
    }

    @Test
    void anEventShowsItsOddsAndRefusesWhatThePartyCannotGive() {
        Playtable table = atEvent(
                a(Event.Choice.class)
                        .with(Event.Choice::label, "Bribe")
                        .with(
                                Event.Choice::result,
                                a(Consequence.class)
                                        .with(Consequence::gold, -5000)
                                        .build())
                        .build(),
                a(Event.Choice.class)
                        .with(Event.Choice::label, "Burn it")
                        .withSome(Event.Choice::needsTheme, "fire")
                        .with(Event.Choice::result, a(Consequence.class).build())
                        .build(),
                a(Event.Choice.class)
                        .with(Event.Choice::label, "Climb")
                        .with(Event.Choice::chance, 60)
                        .with(
                                Event.Choice::result,
                                a(Consequence.class).with(Consequence::water, 5).build())
                        .withSome(
                                Event.Choice::otherwise,
                                a(Consequence.class)
                                        .with(Consequence::health, -100)
                                        .build())
                        .build());

        assertThat(table.screen()).contains("Bribe: -5000 gold", "Climb: 60%: +5 water; else -100% health");
        assertThat(table.game.actions())
                .extracting(Action::toString)
                .containsExactly("answer:1 (3400 gold short)", "answer:2 (no fire relic)", "answer:3");
        assertThat(table.restored().actions()).isEqualTo(table.game.actions());
    }

    @Test
    void anAnswerHasAllItsConsequences() {
        Playtable table = atEvent(
                        LEAVE,
                        a(Event.Choice.class)
                                .with(Event.Choice::label, "Pay")
                                .with(
                                        Event.Choice::result,
                                        a(Consequence.class)
                                                .with(Consequence::gold, -100)
                                                .with(Consequence::water, -4)
                                                .with(Consequence::health, -100)
                                                .with(Consequence::lives, -1)
                                                .with(Consequence::stats, Map.of(Stat.STRENGTH, 5))
                                                .withAll(Consequence::potions, "tonic")
                                                .withAll(Consequence::fight, "ogre")
                                                .build())
                                .build())
                .play("answer:2");

        assertThat(List.of(
                        (int) table.adventure.money(),
                        table.adventure
                                .mechanics()
                                .state(Water.State.class)
                                .orElseThrow()
                                .water(),
                        table.ana().health(),
                        table.adventure.livesLeft(),
                        table.ana().strength()))
                .containsExactly(1500, 5, 1, 2, 65);
        assertThat(table.enabled()).contains("attack:1", "drink:bo:tonic");
    }

    @Test
    void anEventNeedsAChoiceThatEveryPartyHas() {
        Event.Choice dear = a(Event.Choice.class)
                .with(Event.Choice::label, "Pay")
                .with(
                        Event.Choice::result,
                        a(Consequence.class).with(Consequence::gold, -1).build())
                .build();

        assertThatThrownBy(() -> a(Event.class, "toll")
                        .with(Event::text, "A gate.")
                        .withAll(Event::choices, dear, dear)
                        .build())
                .hasMessageContaining("open to every party");
    }

    @Test
    void anEventWithARivalWaitsToBeChosen() {
        Playtable table = Playtable.trail(
                "ana",
                a(Event.class, "toll")
                        .with(Event::text, "A gate.")
                        .withAll(Event::choices, LEAVE, LEAVE)
                        .build());
        Area area = table.adventure.area();
        Spot west = Direction.WEST.from(area.party());
        area.put(new Site(Site.Kind.CHEST, west, 1, "", List.of(), false));
        area.put(new Site(
                Site.Kind.LANDMARK,
                Direction.EAST.from(area.party()),
                1,
                "",
                List.of(),
                false,
                List.of("toll"),
                Optional.of(west),
                0));

        assertThat(table.play("move:east").screen()).contains("it loses the chest");
        table.play("approach", "answer:1");
        assertThat(area.site(west)).isNull();
    }

    @Test
    void anEventIsCalledAnEventAndNoLandmark() {
        Playtable table = Playtable.trail(
                "ana",
                a(Event.class, "toll")
                        .with(Event::text, "A gate.")
                        .withAll(Event::choices, LEAVE, LEAVE)
                        .build());
        Area area = table.adventure.area();
        Spot east = Direction.EAST.from(area.party());
        Spot west = Direction.WEST.from(area.party());
        area.put(new Site(Site.Kind.LANDMARK, east, 1, "", List.of(), false, List.of("toll"), Optional.of(west), 0));
        area.put(new Site(Site.Kind.CHEST, west, 1, "", List.of(), false, List.of(), Optional.of(east), 0));

        assertThat(table.play("move:west").screen())
                .contains("it loses the event")
                .doesNotContain("landmark");
        assertThat(table.play("open").said).contains("There is no time left for the event.");
    }
}
