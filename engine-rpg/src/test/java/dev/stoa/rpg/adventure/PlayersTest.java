package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.option.OptionException;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each hero brings 800 gold. A pike costs 300, a sword 200 and a tonic 50. */
class PlayersTest {
    private static final Event.Choice LEAVE = a(Event.Choice.class)
            .with(Event.Choice::label, "Leave")
            .with(Event.Choice::result, a(Consequence.class).build())
            .build();

    private static String toMove(Playtable table) {
        return Players.SEATS.get(table.game.seatToMove());
    }

    private static List<Long> shares(Playtable table) {
        Players players = table.adventure.players();
        return IntStream.range(0, players.count()).mapToObj(players::allowance).toList();
    }

    private static Playtable afterAFight(String party, String... shopping) {
        return Playtable.shared(
                        "trail",
                        2,
                        party,
                        monster("ogre").with(MonsterKind::health, 1).build(),
                        a(Rulebook.class, "tactical")
                                .with(Rulebook::experience, 0)
                                .build())
                .play(shopping)
                .play("done")
                .stepOn(Site.Kind.MONSTERS, "ogre");
    }

    @Test
    void thePlayersPickTheirHeroesInTurnAndEachNeedsOne() {
        Playtable table = Playtable.shared("trail", 2, "choose").play("pick:cy");
        assertThat(toMove(table)).isEqualTo("second");
        assertThat(table.enabled()).containsExactly("pick:ana", "pick:bo");

        assertThat(table.play("pick:ana").screen()).contains("First plays cy, Second plays ana");
        assertThat(table.enabled()).containsExactly("start", "pick:bo");
    }

    @Test
    void aPartyThatIsTooSmallIsRefused() {
        assertThatThrownBy(() -> Playtable.shared("trail", 3, "ana+bo"))
                .isInstanceOf(OptionException.class)
                .hasMessage("Each of the 3 players needs a hero, but the party has only 2.");
    }

    @Test
    void atAMarketTheOthersShopFirstAndEachForTheirOwnHeroes() {
        Playtable table = Playtable.shared("trail", 3, "ana+bo+cy");
        for (String turn : List.of("second bo", "third cy")) {
            assertThat(toMove(table)).isEqualTo(turn.split(" ")[0]);
            assertThat(table.enabled())
                    .filteredOn(id -> id.contains(":"))
                    .isNotEmpty()
                    .allMatch(id -> id.startsWith("buy:" + turn.split(" ")[1]));
            table.play("done");
        }
        assertThat(table.enabled())
                .contains("move:east", "buy:ana:pike", "call:third")
                .doesNotContain("buy:bo:pike", "done");
        assertThat(toMove(table.play("call:third"))).isEqualTo("third");
        assertThat(toMove(table.play("done", "move:east", "move:west"))).isEqualTo("second");
    }

    @Test
    void eachHerosTurnIsItsPlayersAndTheLeadPassesAfterTheFight() {
        Playtable table = Playtable.shared(
                        "trail",
                        2,
                        "ana+bo+cy",
                        monster("ogre").with(MonsterKind::health, 170).build(),
                        a(Rulebook.class, "tactical")
                                .with(Rulebook::experience, 0)
                                .build())
                .play("done")
                .stepOn(Site.Kind.MONSTERS, "ogre");
        List<String> movers = new ArrayList<>();
        while (table.adventure.phase() == Adventure.Phase.FIGHT) {
            movers.add(toMove(table));
            table.play("attack:1");
        }

        assertThat(movers).containsExactly("first", "second", "first");
        assertThat(table.said).contains("The lead passes to Second.");
        assertThat(table.screen()).startsWith("Second leads");
        assertThat(table.play("move:east").said).endsWith("Second: Go east.");
    }

    @Test
    void aPerkIsChosenByTheHerosPlayer() {
        Playtable table = Playtable.shared(
                        "campaign",
                        2,
                        "ana+bo",
                        monster("ogre").with(MonsterKind::health, 1).build(),
                        a(Rulebook.class, "tactical")
                                .with(Rulebook::experience, 10)
                                .with(Rulebook::levelExperience, 10)
                                .build())
                .play("done")
                .stepOn(Site.Kind.MONSTERS, "ogre")
                .play("attack:1");

        assertThat(toMove(table)).isEqualTo("first");
        assertThat(toMove(table.play("perk:mighty"))).isEqualTo("second");
        assertThat(table.adventure.promoted().id()).isEqualTo("bo");
    }

    @ParameterizedTest
    @CsvSource({"0, MAP, second", "150, ERRANDS, first"})
    void afterAFightAPlayerGetsATurnOnlyIfThereIsSomethingToDo(int wounds, Adventure.Phase phase, String seat) {
        Playtable table = afterAFight("ana+bo", "buy:bo:tonic");
        table.ana().hurt(wounds);

        assertThat(table.play("attack:1").adventure.phase()).isEqualTo(phase);
        assertThat(toMove(table)).isEqualTo(seat);
    }

    @Test
    void nobodyChangesAnothersGear() {
        Playtable table = Playtable.shared("trail", 2, "ana+bo").play("buy:bo:sword", "buy:bo:hail");
        assertThat(table.enabled()).contains("give:bo:hail:ana").doesNotContain("give:bo:sword:ana");

        assertThat(table.play("done").enabled()).noneMatch(id -> id.contains(":bo:"));
    }

    @Test
    void thePurseAndEverySaleAreSharedByHeroesButEachPaysForTheirOwn() {
        Playtable table = Playtable.shared("trail", 2, "ana+bo+cy");
        assertThat(shares(table)).containsExactly(1600L, 800L);
        assertThat(shares(table.play("buy:bo:pike"))).containsExactly(1600L, 500L);
        assertThat(shares(table.play("sell:bo:pike"))).containsExactly(1700L, 550L);

        table.play("buy-advised", "done", "buy-advised");
        assertThat(table.adventure.phase()).isEqualTo(Adventure.Phase.MAP);
        assertThat(shares(table).get(0) + shares(table).get(1)).isEqualTo(table.adventure.money());
    }

    private static Playtable asking() {
        return Playtable.shared("trail", 3, "ana+bo+cy").play("buy:bo:pike", "buy:bo:pike", "buy:bo:pike");
    }

    @Test
    void moreThanOnesShareTakesEverybodysConsent() {
        Playtable table = asking();
        assertThat(table.screen()).startsWith("Third's move").contains("Second asks: Buy pike for bo, 300 gold");
        assertThat(table.restored().view().body()).isEqualTo(table.game.view().body());
        assertThat(toMove(table.play("agree"))).isEqualTo("first");
        assertThat(table.adventure.money()).isEqualTo(1800);

        assertThat(toMove(table.play("agree"))).isEqualTo("second");
        assertThat(shares(table)).containsExactly(750L, 0L, 750L);
    }

    @Test
    void whatWasSpentBeyondAShareIsPaidBackFirst() {
        Playtable table = asking().play("agree", "agree");
        table.ana().inventory().earn(600);

        assertThat(shares(table)).containsExactly(1000L, 100L, 1000L);
    }

    @Test
    void oneRefusalEndsARequestUntilThePartyHasMoved() {
        Playtable table = asking().play("agree", "refuse");
        assertThat(table.adventure.money()).isEqualTo(1800);
        assertThat(table.enabled()).contains("buy:bo:sword").doesNotContain("buy:bo:pike");

        assertThat(table.play("done", "done", "move:east", "move:west").enabled())
                .contains("buy:bo:pike");
    }

    @ParameterizedTest
    @CsvSource({"800, MAP, 800", "801, VOTE, 1600"})
    void theLeaderAsksBeforeAnEventTakesMoreThanOnePlayersPart(int price, Adventure.Phase phase, long gold) {
        Event toll = a(Event.class, "toll")
                .with(Event::text, "A gate.")
                .withAll(
                        Event::choices,
                        a(Event.Choice.class)
                                .with(Event.Choice::label, "Pay")
                                .with(
                                        Event.Choice::result,
                                        a(Consequence.class)
                                                .with(Consequence::gold, -price)
                                                .build())
                                .build(),
                        LEAVE)
                .build();
        Playtable table = at(toll);

        assertThat(table.play("answer:1").adventure.phase()).isEqualTo(phase);
        assertThat(table.adventure.money()).isEqualTo(gold);
        if (phase == Adventure.Phase.VOTE) {
            assertThat(table.play("refuse").enabled()).containsExactly("answer:2");
        }
    }

    @Test
    void onePlayersSnapshotHasNoPlayers() {
        assertThat(((Value.Fields) Playtable.trail("ana+bo").game.snapshot().state()).byName())
                .doesNotContainKey("players");
    }

    @Test
    void aGambleThatCouldLoseMuchIsAskedForToo() {
        Event dice = a(Event.class, "dice")
                .with(Event::text, "A game.")
                .withAll(
                        Event::choices,
                        a(Event.Choice.class)
                                .with(Event.Choice::label, "Play")
                                .with(Event.Choice::chance, 50)
                                .with(
                                        Event.Choice::result,
                                        a(Consequence.class)
                                                .with(Consequence::gold, 900)
                                                .build())
                                .withSome(
                                        Event.Choice::otherwise,
                                        a(Consequence.class)
                                                .with(Consequence::gold, -900)
                                                .build())
                                .build(),
                        LEAVE)
                .build();

        assertThat(at(dice).play("answer:1").adventure.phase()).isEqualTo(Adventure.Phase.VOTE);
    }

    private static Playtable at(Event event) {
        Playtable table = Playtable.shared("trail", 2, "ana+bo", event).play("done");
        Spot east = Direction.EAST.from(table.adventure.area().party());
        table.adventure
                .area()
                .put(new Site(Site.Kind.LANDMARK, east, 1, "", List.of(), false).holding(List.of(event.id())));
        return table.play("move:east");
    }

    @Test
    void aDebtIsShownAndTheVotersAreToldItsSize() {
        Playtable table = asking();
        assertThat(table.screen()).contains("That is 100 more than Second's share.");

        assertThat(table.play("agree", "agree").screen()).contains("Second, owes 100g, bo");
    }
}
