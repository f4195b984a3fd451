package dev.stoa.rpg.mechanics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.when;

import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Scene;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.spi.MechanicView;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Heroes have 400 health and strike for 60. An ogre has 1,000 and strikes for 100. */
class AddedMechanicTest {
    private static final GameMode MODE = ExtendedMode.of(new RpgMode(), List.of(new Grudge()));
    private static final Scenario TRAIL =
            Sample.trail().with(Scenario::mechanics, Map.of("grudge", true)).build();

    private static Playtable table(String party, int players) {
        Playtable table =
                new Playtable(MODE, Map.of("scenario", "trail", "party", party, "players", "" + players), TRAIL);
        table.adventure.area().sites().stream()
                .filter(site -> site.kind() != Site.Kind.MARKET)
                .forEach(table.adventure.area()::remove);
        return table;
    }

    private static Grudge.State state(Game game) {
        return MechanicView.of(game).state(Grudge.State.class).orElseThrow();
    }

    @Test
    void itHearsOfEventsInOrder() {
        Playtable table =
                table("ana+bo+cy", 1).stepOn(Site.Kind.MONSTERS, "king").playOut("attack:1");
        assertThat(state(table.game).heard())
                .containsExactly(
                        "RegionEntered[number=1]",
                        "SetOut[]",
                        "Started[]",
                        "RoundStarted[round=1]",
                        "MovesPlanned[]",
                        "Acted",
                        "Acted",
                        "Acted",
                        "RoundStarted[round=2]",
                        "MovesPlanned[]",
                        "Acted",
                        "Acted",
                        "Fainted",
                        "FightEnded[result=WON, monsterIds=[king], boss=false]");
    }

    @Test
    void itsReactionIsPreviewedAndLeavesTheGameAlone() {
        Playtable table =
                table("ana+bo+cy", 1).stepOn(Site.Kind.MONSTERS, "ogre").play("attack:1");
        assertThat(table.screen()).contains("Hits so far: 1").doesNotContain("Grudge: ogre is stunned");
        assertThat(table.play("attack:1").screen()).contains("Grudge: ogre is stunned.");
        assertThat(state(table.game).hits()).isEqualTo(2);
        assertThat(table.play("attack:1").said).endsWith("Grudge: ogre is stunned.", "ogre's Attack comes to nothing.");
    }

    @Test
    void aForecastAllowsForWhatItDoesBetweenTwoBlows() {
        Playtable table = table("ana", 1).stepOn(Site.Kind.MONSTERS, "ogre", "ogre");
        assertThat(table.game.maxIncomingDamage(table.ana())).isEqualTo(250);
        assertThat(table.play("attack:1").ana().wounds()).isEqualTo(250);
    }

    @Test
    void itsStateIsSavedObservedAndMeasured() {
        Playtable table = table("ana+bo", 1).stepOn(Site.Kind.MONSTERS, "ogre").play("attack:1");
        assertThat(state(table.restored())).isEqualTo(state(table.game));
        assertThat(table.game.observation(0).orElseThrow().toString()).contains("grudge=", "hits=Whole[value=1]");
        assertThat(Metrics.of(table.game)).containsEntry("hits", 1L);
    }

    @Test
    void aSavedStateThatDoesNotFitNamesItsMechanic() {
        Playtable table = table("ana", 1);
        Map<String, Value> fields =
                new HashMap<>(((Value.Fields) table.game.snapshot().state()).byName());
        fields.put("mechanics", new Value.Fields(Map.of("grudge", new Value.Fields(Map.of()))));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> table.rules.restore(new Snapshot(1, new Value.Fields(fields)), Dice.seeded(1)))
                .withMessageContainingAll("the mechanic 'grudge'", "'hits' is missing");
    }

    @Test
    void anActionOnTheMapIsPaidForAndChangesTheParty() {
        Playtable table = table("ana", 1);
        table.ana().hurt(100);
        assertThat(table.play("grudge:nap").said).endsWith("All nap.");
        assertThat(List.of(
                        table.ana().wounds(),
                        table.ana().maxMagic() - table.ana().magic(),
                        table.ana().gold(),
                        table.game.water().orElseThrow()))
                .containsExactly(0, 1, 700, 7);
        table.adventure.addGold(-601);
        assertThatThrownBy(() -> table.play("grudge:nap")).hasMessageContaining("1 gold short");
    }

    @Test
    void aDearActionNeedsTheOtherPlayersConsent() {
        Playtable table = table("ana+bo", 2).play("done");
        table.adventure.addGold(-1450);
        assertThat(table.play("grudge:nap").enabled()).containsExactly("agree", "refuse");
        assertThat(table.play("agree").game.gold()).isEqualTo(50);
    }

    @Test
    void aFreeActionInAFightKeepsTheTurn() {
        Playtable table = table("ana+bo", 1).stepOn(Site.Kind.MONSTERS, "ogre");
        assertThat(table.screen()).contains("ogre: 100% to hit, 30 damage");
        table.play("grudge:shout");
        assertThat(table.said).endsWith("ana uses Shout: ogre takes 30.");
        assertThat(table.game.currentHero()).contains(table.ana());
        assertThat(table.enabled()).doesNotContain("grudge:shout");
    }

    @Test
    void aFreeActionThatWinsEndsTheFight() {
        Playtable table = table("ana", 1).stepOn(Site.Kind.MONSTERS, "ogre");
        table.monster(1).hurt(990);
        assertThat(table.play("grudge:shout").adventure.statistics().wins()).isEqualTo(1);
    }

    @Test
    void anAmbushStopsAWalk() {
        Playtable table = table("ana", 1);
        Area area = table.adventure.area();
        area.revealAll();
        Spot far = area.routes().nearestFirst().stream()
                .filter(spot -> area.routes().stepsTo(spot) == 8)
                .findFirst()
                .orElseThrow();
        area.put(new Site(Site.Kind.CHEST, far, 1, "", List.of(), false));
        table.play("travel:chest:" + far.x() + ":" + far.y());
        assertThat(table.adventure.phase()).isEqualTo(Adventure.Phase.FIGHT);
        assertThat(state(table.game).steps()).isEqualTo(5);
    }

    @Test
    void botsTakeWhatIsWorthSomething() {
        Bot tactician = WiredMode.of(MODE, Sample.content().with(TRAIL), Map.of("scenario", "trail"))
                .bot("tactician");
        Playtable table = table("ana", 1);
        table.adventure
                .area()
                .put(new Site(
                        Site.Kind.EXIT,
                        Direction.WEST.from(table.adventure.area().party()),
                        1,
                        "",
                        List.of(),
                        true));
        assertThat(tactician.choose(table.game, Dice.seeded(1))).isNotEqualTo("grudge:nap");
        table.ana().hurt(51);
        assertThat(tactician.choose(table.game, Dice.seeded(1))).isEqualTo("grudge:nap");
        assertThat(tactician.choose(table("ana", 1).stepOn(Site.Kind.MONSTERS, "ogre").game, Dice.seeded(1)))
                .isEqualTo("grudge:shout");
    }

    @Test
    void itsItemsAndPagesGetKeysThatTheGameDoesNotUse() {
        Scene scene = table("ana", 1).game.view();
        assertThat(scene.pages()).map(page -> page.key() + page.title()).contains("iinventory", "kgrudges");
        assertThat(scene.menu().orElseThrow().items())
                .map(item -> item.key().orElseThrow())
                .doesNotHaveDuplicates()
                .endsWith('c');
    }

    @Test
    void aScenarioWithoutItIsAsItWas() {
        Map<String, String> options = Map.of("scenario", "trail", "party", "ana");
        Scenario off = Sample.trail()
                .with(Scenario::mechanics, Map.of("grudge", false))
                .build();
        assertThat(new Playtable(MODE, options, off).game.snapshot())
                .isEqualTo(new Playtable(new RpgMode(), options, Sample.trail().build()).game.snapshot());
    }

    @Test
    void aMechanicThatNoExtensionHasIsNamed() {
        assertThatThrownBy(() -> new Playtable(new RpgMode(), Map.of(), TRAIL))
                .hasMessageContaining(
                        "The scenario 'trail' names the mechanic 'grudge', which neither the game nor an extension has; choose from formation.");
    }

    @Tag("slow")
    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void itKeepsTheContract() {
        ModeContract.check(MODE, Sample.content().with(TRAIL), Map.of("scenario", "trail", "players", "2"));
    }

    private static Playtable tableWith(Mechanic<?> mechanic) {
        ModeExtension extension = mock(ModeExtension.class, CALLS_REAL_METHODS);
        when(extension.id()).thenReturn("odd");
        when(extension.mode()).thenReturn("rpg");
        when(extension.module())
                .thenReturn(binder ->
                        RpgBinder.mechanics(binder).addBinding("grudge").toInstance(mechanic));
        return new Playtable(
                ExtendedMode.of(new RpgMode(), List.of(extension)), Map.of("scenario", "trail", "party", "ana"), TRAIL);
    }

    @Test
    void twoActionsWithOneIdAreRefused() {
        Grudge twice = spy(new Grudge());
        Grudge.Nap nap = new Grudge.Nap(twice.initialState(), mock(MechanicView.class));
        doReturn(List.of(nap, nap)).when(twice).mapActions(any(), any());
        assertThatThrownBy(tableWith(twice).game::actions)
                .hasMessage("The mechanic 'grudge' offers two actions with the id 'nap'.");
    }

    @Test
    void aStateCannotBeChangedInPlace() {
        Grudge careless = spy(new Grudge());
        doReturn(new Grudge.State(0, 0, 0, 0, new ArrayList<>())).when(careless).onMapEvent(any(), any(), any());
        assertThat(state(tableWith(careless).game).heard()).isUnmodifiable();
    }
}
