package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.View;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.FightDisplay;
import dev.stoa.rpg.spi.FightEvent;
import dev.stoa.rpg.spi.FightMechanic;
import dev.stoa.rpg.spi.MapContext;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.MechanicView;
import dev.stoa.rpg.spi.Modifier;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/**
 * The mechanic. Each side stands in two rows, monsters aim at places, and heroes step, push and pull. Abilities cost nerve, which good play
 * earns. The last monster of a band gives up.
 */
public final class Formation implements FightMechanic<FormationState> {
    public static final String ID = "formation";

    private final FormationRules rules;
    private final MonsterPlanner planner;
    private final FormationEvents events;

    @Inject
    public Formation(Content content) {
        rules = FormationRules.in(content);
        planner = new MonsterPlanner(content);
        events = new FormationEvents(rules, planner);
    }

    @Override
    public String name() {
        return "";
    }

    @Override
    public FormationState initialState() {
        return FormationState.afterFights(0);
    }

    @Override
    public FormationState onMapEvent(FormationState state, MapEvent event, MapContext context) {
        return event instanceof MapEvent.FightEnded ? FormationState.afterFights(state.fights() + 1) : state;
    }

    @Override
    public FormationState onFightEvent(FormationState state, FightEvent event, FightContext context) {
        return events.on(event, new Battlefield(state, context), context).state();
    }

    @Override
    public List<FightAction<FormationState>> fightActions(FormationState state, MechanicView game) {
        return new FormationActions(
                        rules,
                        new Battlefield(state, game.battle().orElseThrow()),
                        game.currentHero().orElseThrow())
                .all();
    }

    @Override
    public Optional<String> refusal(FormationState state, ActionView action, Battle battle) {
        Battlefield field = new Battlefield(state, battle);
        return switch (action.kind()) {
            case MOVE -> field.missedRow(action.user()).map(row -> "not in the " + row.word() + " row");
            case ATTACK -> new Reach(rules, field).refusal(action);
            case ABILITY ->
                Nerve.refusal(state, rules.skill(action.id()).cost()).or(() -> new Reach(rules, field).refusal(action));
            case GUARD -> field.unitOf(action.user()).cooldown() > 0 ? Optional.of("did last round") : Optional.empty();
            default -> Optional.empty();
        };
    }

    @Override
    public List<? extends Combatant> targets(
            FormationState state, ActionView action, Effect effect, List<? extends Combatant> usual, Battle battle) {
        if (!effect.on().hostile()) {
            return usual;
        }
        Battlefield field = new Battlefield(state, battle);
        if (action.kind() != ActionView.Kind.MOVE) {
            return new Reach(rules, field).targets(action, effect, usual);
        }
        Optional<Threat> threat = field.threatOf(action.user()).filter(aimed -> aimed.pattern() != BlowPattern.NONE);
        if (threat.isEmpty()) {
            return usual;
        }
        List<Combatant> struck = field.struckBy(threat.get());
        if (effect.on() == Effect.Aim.FOES
                || action.effects().stream().noneMatch(each -> each.on() == Effect.Aim.OTHERS)) {
            return struck;
        }
        // A move that tells its target from the others has that target at the centre of its marks.
        Optional<Combatant> centre = field.at(true, field.centreOf(threat.get()));
        return struck.stream()
                .filter(fighter -> centre.equals(Optional.of(fighter)) == (effect.on() == Effect.Aim.TARGET))
                .toList();
    }

    @Override
    public Optional<String> costLabel(FormationState state, String ability) {
        return Optional.of(Nerve.price(rules.skill(ability).cost()));
    }

    @Override
    public boolean hasUnlimitedUses(FormationState state, String ability) {
        return true;
    }

    @Override
    public Optional<String> describe(FormationState state, FightMechanic.Topic topic, String id) {
        return switch (topic) {
            case MOVE -> planner.writtenAim(id).map(MoveAim::describe).filter(words -> !words.isEmpty());
            case ABILITY ->
                Optional.of(rules.skill(id).pattern())
                        .filter(pattern -> pattern != BlowPattern.PLACE)
                        .map(pattern -> pattern.words().replace("marks", "covers"));
            case ELEMENT -> Optional.ofNullable(rules.elements().get(id)).map(FormationRules.Spread::describe);
            case GUARD -> Optional.of("on a mark it earns 1 nerve; not two rounds running");
        };
    }

    @Override
    public double worth(FormationState state, ActionView action, Appraisal appraisal, Battle battle) {
        Battlefield field = new Battlefield(state, battle);
        return switch (action.kind()) {
            case ATTACK -> worthOfShaking(field, action.target());
            case SPELL ->
                Splash.of(rules, field, action)
                        .map(splash -> splash.worth(appraisal))
                        .orElse(0.0);
            case ABILITY -> Nerve.worth(state, -rules.skill(action.id()).cost(), appraisal);
            case GUARD -> field.isMarked(action.user()) ? Nerve.worth(state, 1, appraisal) : 0;
            default -> 0;
        };
    }

    /** The damage that the heroes on a monster's marks would be spared, unless something has weakened it already. */
    private double worthOfShaking(Battlefield field, Combatant monster) {
        Battle battle = field.battle();
        int amount = rules.shaken()
                .filter(any -> !monster.hasModifier(Modifier.DEALS_LESS))
                .map(FormationRules.Shaken::amount)
                .orElse(0);
        Optional<Threat> threat = field.threatOf(monster).filter(any -> amount > 0 && !battle.isFoiled(monster));
        double coming = 0;
        for (Combatant struck : threat.map(field::struckBy).orElse(List.of())) {
            for (Effect effect : battle.plannedMove(monster).orElseThrow().effects()) {
                coming += (struck.isHero() ? 1 : -1)
                        * effect.blow(monster, struck, battle)
                                .map(Blow::expected)
                                .orElse(0.0);
            }
        }
        return coming * amount / 100;
    }

    @Override
    public Optional<View> draw(FormationState state, FightDisplay display) {
        return Optional.of(new FieldView(rules, new Battlefield(state, display.battle()), display).view());
    }

    @Override
    public List<Page> pages(FormationState state, MechanicView game) {
        return List.of(new Page('h', "formation", FormationHelp.page(rules)));
    }
}
