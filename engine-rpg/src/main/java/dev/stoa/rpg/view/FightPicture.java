package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.Figures;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightDisplay;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One moment of a fight, drawn by a mechanic if one does that, and else as two lists.
 *
 * @param mover who gets a mark, if anyone
 * @param intents nothing during the monsters' turn
 * @param madeMove the name of the move that the mover has just made, if that is a monster
 */
record FightPicture(
        CombatRules rules,
        FightView fight,
        Optional<Combatant> mover,
        Optional<MonsterIntents> intents,
        String madeMove,
        boolean isPreview)
        implements FightDisplay {
    static FightPicture ofHeroesTurn(CombatRules rules, MonsterIntents intents, boolean isPreview) {
        return new FightPicture(
                rules, intents.fight(), Optional.of(intents.fight().hero()), Optional.of(intents), "", isPreview);
    }

    static FightPicture ofMonstersTurn(CombatRules rules, FightView fight, OptionalInt mover, String move) {
        return new FightPicture(
                rules,
                fight,
                mover.stream().<Combatant>mapToObj(fight.monsters()::get).findFirst(),
                Optional.empty(),
                move,
                false);
    }

    String title(AdventureView game) {
        return game.stage().name() + " · "
                + (game.facingBoss() ? "boss" : "fight " + (game.statistics().fights() + 1)) + " · round "
                + fight.round();
    }

    /** A {@code roomy} window has every word in full. */
    View view(boolean roomy) {
        return drawnByMechanic().orElseGet(() -> lists(roomy));
    }

    Optional<View> drawnByMechanic() {
        return fight.rulings().draw(this);
    }

    View lists(boolean roomy) {
        return intents.map(shown -> new FightSides(fight, mover, this::danger, shown::of))
                .orElseGet(() -> new FightSides(
                        fight,
                        mover,
                        place -> Text.EMPTY,
                        place -> Text.of(isMover(fight.monsters().get(place)) ? madeMove + "!" : " ", Style.DANGER)))
                .view(roomy);
    }

    private boolean isMover(Combatant fighter) {
        return mover.filter(fighter::equals).isPresent();
    }

    private Text danger(int place) {
        HeroView hero = fight.heroes().get(place);
        if (!fight.sides().engaged(place)) {
            return MenuItems.note("has won");
        }
        int worst = mayLose(hero);
        return Text.of(
                worst >= hero.health() ? "may faint!" : worst > 0 ? "may lose " + worst : "safe",
                worst >= hero.health() ? Style.DANGER : Style.MUTED);
    }

    @Override
    public Battle battle() {
        return rules.in(fight);
    }

    @Override
    public Optional<Intent> intent(Combatant monster) {
        if (intents.isEmpty()) {
            return isMover(monster) ? Optional.of(new Intent(madeMove + "!", "", Style.DANGER)) : Optional.empty();
        }
        return monster.standing()
                ? Optional.of(intents.get().intent(fight.monsters().indexOf(monster)))
                : Optional.empty();
    }

    @Override
    public int mayLose(Combatant fighter) {
        return intents.map(shown -> shown.mayLose(fighter)).orElse(0);
    }

    @Override
    public Text conditions(Combatant fighter, int room) {
        FighterView view = (FighterView) fighter;
        return ConditionText.within(room, view, view.conditions().active());
    }

    @Override
    public List<String> figure(Combatant fighter) {
        if (fighter instanceof HeroView hero) {
            return hero.heroClass().figure().isEmpty()
                    ? Figures.HERO
                    : hero.heroClass().figure();
        }
        MonsterKind kind = ((MonsterView) fighter).species().kind();
        return Stream.concat(
                        Stream.of(kind.figure()),
                        kind
                                .family()
                                .map(id -> rules.content().get(Family.class, id).figure())
                                .stream())
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(Figures.MONSTER);
    }
}
