package dev.stoa.rpg;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.withSettings;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.FlawException;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.SceneText;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import dev.stoa.rpg.spi.Modifier;
import dev.stoa.rpg.spi.MonsterBehaviour;
import dev.stoa.rpg.spi.MoveView;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.spi.RpgView;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What packs and extensions can add to a fight. */
class OpenRulesTest {
    private static final int SAMPLES = 2000;

    /** A blow of its own making, which happens only now and then. */
    record Zap(Aim on) implements Effect {
        @Override
        public int chance() {
            return 40;
        }

        @Override
        public Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
            return Optional.of(Blow.of(7, 19));
        }

        @Override
        public void apply(Combatant user, Combatant reached, EffectContext context) {
            context.giveGold(reached, context.takeGold(reached, context.damageDealt()) / 1000);
        }

        @Override
        public String forecast(Combatant user, Combatant reached, Battle battle) {
            return "";
        }

        @Override
        public String describe(Content content) {
            return "zaps";
        }

        @Override
        public double worth(Appraisal appraisal) {
            return appraisal.minor();
        }
    }

    private static final class OddRules implements ModeExtension, MonsterBehaviour {
        private final DamageFormula wild = mock(
                DamageFormula.class,
                withSettings()
                        .stubOnly()
                        .defaultAnswer(call -> call.getMethod().getReturnType() == int.class
                                ? 0
                                : Blow.of(20, 44).withChance(35)));

        @Override
        public String id() {
            return "odd";
        }

        @Override
        public String mode() {
            return "rpg";
        }

        @Override
        public Module module() {
            return binder -> {
                RpgBinder.formulas(binder).addBinding("wild").toInstance(wild);
                RpgBinder.behaviours(binder).addBinding("last").toInstance(this);
            };
        }

        @Override
        public int chooseMove(Combatant monster, List<? extends MoveView> moves, int inTurn, Battle battle) {
            return moves.size() - 1;
        }

        @Override
        public Combatant chooseTarget(
                Combatant monster, List<? extends Combatant> foes, Combatant drawn, Battle battle) {
            return foes.get(foes.size() - 1);
        }
    }

    private static final GameMode MODE = ExtendedMode.of(new RpgMode(), List.of(new OddRules()));
    private static final Entry[] ODD = {
        a(Scenario.class, "campaign")
                .with(Scenario::rulebook, "tactical")
                .with(Scenario::world, Scenario.WorldRule.REGIONS)
                .with(Scenario::targeting, Scenario.TargetRule.FREE)
                .with(Scenario::monsters, "last")
                .with(Scenario::formula, "wild")
                .build(),
        new Move("zap", "Zap", Optional.empty(), List.of(new Zap(Effect.Aim.TARGET))),
        a(Move.class, "brace").build(),
        monster("ogre").withAll(MonsterKind::moves, "brace", "zap").build(),
        monster("sloth").withAll(MonsterKind::moves, "zap", "brace").build()
    };

    private static List<Integer> sample(Game game, ToIntFunction<Battle> figure, String... actions) {
        Rules rules = WiredMode.of(MODE, Sample.content().with(ODD), Map.of("scenario", "campaign"))
                .rules();
        Snapshot before = game.snapshot();
        return IntStream.range(0, SAMPLES)
                .mapToObj(seed -> {
                    Game copy = rules.restore(before, Dice.seeded(seed));
                    Stream.of(actions).forEach(action -> copy.apply(action, Log.silent()));
                    return figure.applyAsInt(RpgView.of(copy).battle().orElseThrow());
                })
                .filter(damage -> damage > 0)
                .sorted()
                .toList();
    }

    @Test
    void theOddsOfAnAddedFormulaAndEffectAreShownAsTheyAreRolled() {
        Game game = Playtable.campaign(MODE, "ana+bo", ODD).stepOn(Site.Kind.MONSTERS, "ogre").game;
        assertThat(SceneText.of(game.view()))
                .contains("35% to hit, 20-44 damage", "next: Zap on bo, 40%: 7-19", "may lose 19");

        List<Integer> hits = sample(game, battle -> battle.monsters().get(0).wounds(), "attack:1");
        List<Integer> zaps = sample(game, battle -> 800 - battle.heroes().get(1).gold(), "attack:1", "attack:1");

        assertThat(hits).startsWith(20).endsWith(44).hasSizeBetween(SAMPLES * 32 / 100, SAMPLES * 38 / 100);
        assertThat(zaps).startsWith(7).endsWith(19).hasSizeBetween(SAMPLES * 37 / 100, SAMPLES * 43 / 100);
    }

    @Test
    void aBehaviourCannotBreakTheWordOfAWindUp() {
        Playtable table = Playtable.campaign(MODE, "ana", ODD).stepOn(Site.Kind.MONSTERS, "sloth");
        assertThat(SceneText.of(table.game.view())).contains("next: brace, then Zap");

        assertThat(table.play("guard").game.nextMove(table.monster(1)))
                .map(MoveView::id)
                .contains("zap");
    }

    @Test
    void aScenarioThatNamesWhatNobodyHasIsAFlaw() {
        assertThatThrownBy(() -> WiredMode.of(new RpgMode(), Sample.content().with(ODD), Map.of("scenario", "grid")))
                .isInstanceOfSatisfying(
                        FlawException.class,
                        thrown -> assertThat(thrown.flaw().entry()).contains(ODD[0]))
                .hasMessageContaining("which neither the game nor an extension has");
    }

    @Test
    void aFourthElementHasItsConditionItsKeyAndItsBot() {
        Entry[] flint = {
            a(Condition.class, "dazzled")
                    .withAll(Condition::modifiers, Modifier.MISSES_MORE)
                    .build(),
            a(Element.class, "flint").with(Element::condition, "dazzled").build(),
            a(Spell.class, "shard")
                    .with(Spell::cost, 1)
                    .with(Spell::element, "flint")
                    .with(Spell::minDamage, 5)
                    .with(Spell::maxDamage, 5)
                    .with(Spell::reduction, 60)
                    .withAll(
                            Spell::effects,
                            a(Status.class)
                                    .with(Status::on, Effect.Aim.FOES)
                                    .with(Status::condition, "exposed")
                                    .with(Status::amount, 10)
                                    .build())
                    .build()
        };
        Playtable table =
                Playtable.campaign("ana+bo", flint).play("buy:ana:shard").stepOn(Site.Kind.MONSTERS, "ogre", "ogre");
        assertThat(table.game
                        .view()
                        .menu()
                        .orElseThrow()
                        .items()
                        .get(1)
                        .children()
                        .get(0)
                        .key())
                .contains('n');
        assertThat(SceneText.of(table.game.view()))
                .contains("Dazzled: hits 60% less often unless sure, 3 rounds", "Also leaves every foe exposed");

        table.play("cast:shard:1", "guard");

        assertThat(table.said)
                .contains(
                        "ana casts shard: ogre takes 5, is dazzled, is exposed; ogre is exposed.",
                        "ogre attacks: ana dodges (60% chance).");
        assertThat(WiredMode.of(new RpgMode(), Sample.content().with(flint), Map.of())
                        .bots()
                        .names())
                .contains("tactician-no-flint");
    }

    @Test
    void aPotionWithEffectsWaitsForAFightWhereTheBotThrowsIt() {
        Potion bomb = a(Potion.class, "bomb")
                .with(Potion::cost, 1)
                .withAll(
                        Potion::effects,
                        a(Damage.class)
                                .with(Damage::on, Effect.Aim.FOES)
                                .with(Damage::percent, 500)
                                .build())
                .build();
        Playtable table = Playtable.campaign("ana", bomb).play("buy:ana:bomb");
        assertThat(table.enabled()).doesNotContain("drink:ana:bomb");
        Bot tactician = WiredMode.of(new RpgMode(), Sample.content().with(bomb), Map.of("scenario", "campaign"))
                .bot("tactician");

        table.stepOn(Site.Kind.MONSTERS, "ogre", "ogre").play(tactician.choose(table.game, Dice.seeded(1)));

        assertThat(table.said).contains("ana uses bomb: ogre takes 300; ogre takes 300.");
    }
}
