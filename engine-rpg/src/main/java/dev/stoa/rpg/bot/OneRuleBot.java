package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Fights with no thought: everyone hits the first foe in reach, and a caster casts lightning at it. Casters go first, and a hero who is low drinks. It does all else as the tactician does. */
public record OneRuleBot(RpgBots bots) implements Bot {
    private static final String ELEMENT = "lightning";
    /** The share of their turns that makes a hero a caster. */
    private static final double CASTER = 0.4;

    @Inject
    public OneRuleBot {}

    @Override
    public String choose(Game played, Dice dice) {
        return ((BotAccess) played)
                .choose(game -> game.phase() == AdventureView.Phase.FIGHT
                        ? FightStrategy.casterFirst(game, bots.fight())
                                .or(() -> bots.errands().rescue(game))
                                .or(() -> strike(game))
                                .orElseGet(() -> bots.choose(game, BotProfile.BRAWLER, dice))
                        : bots.choose(game, BotProfile.TACTICIAN, dice));
    }

    /** A caster casts something else if they have no lightning, or it would heal the foe. */
    private Optional<Command> strike(AdventureView game) {
        FightView fight = game.fight();
        HeroView hero = fight.hero();
        int first = fight.targets().get(0);
        Stream<Command> casts = hero
                .inventory()
                .spellbook()
                .strongest(bots.rules().elements(), hero.magic())
                .stream()
                .filter(spell -> PurchaseAdvisor.casting(hero) > CASTER
                        && !fight.monsters().get(first).feedsOn(hero, Optional.of(spell.element()), fight.round()))
                .sorted(Comparator.comparing(spell -> !spell.element().equals(ELEMENT)))
                .map(spell -> bots.fight().cast(fight, spell, first));
        return Stream.concat(casts, fight.targets().stream().map(target -> bots.fight()
                        .attack(fight, target)))
                .filter(Command::allowed)
                .findFirst();
    }
}
