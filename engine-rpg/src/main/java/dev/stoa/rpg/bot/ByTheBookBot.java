package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.AvailableCommands;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.HeavyBlows;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Strike;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Plays one rule as well as it can be played: each family's weakness, and a guard against moves in capitals. It drinks when low, follows
 * the trader, visits what is nearest and takes the first thing offered.
 */
public final class ByTheBookBot implements Bot {

    private final AvailableCommands commands;
    private final RpgBots bots;
    private final Errands errands;
    private final MapStrategy map;
    private final FightCommands fights;
    private final CombatRules rules;

    @Inject
    ByTheBookBot(AvailableCommands commands, RpgBots bots) {
        this.commands = commands;
        this.bots = bots;
        this.map = bots.map();
        this.errands = bots.errands();
        this.fights = bots.fight();
        this.rules = bots.rules();
    }

    @Override
    public String choose(Game played, Dice dice) {
        return ((BotAccess) played).choose(game -> switch (game.phase()) {
            case FIGHT ->
                Optional.of(fight(game))
                        .filter(Command::allowed)
                        .orElseGet(() -> bots.choose(game, BotProfile.BRAWLER, dice));
            case MAP -> travel(game, dice);
            case ERRANDS -> errands.follow(game, BotProfile.TACTICIAN);
            default ->
                commands.list(game).stream()
                        .filter(Command::allowed)
                        .findFirst()
                        .orElseThrow();
        });
    }

    private Command fight(AdventureView game) {
        FightView fight = game.fight();
        HeroView hero = fight.hero();
        int weakest = Collections.min(
                fight.targets(),
                Comparator.comparingInt(place -> fight.monsters().get(place).health()));
        boolean endsIt = fight.targets().size() == 1
                && rules.in(fight)
                                .strikeOdds(hero, Strike.PLAIN, fight.monsters().get(weakest))
                                .min()
                        >= fight.monsters().get(weakest).health();
        return fights.guard(game)
                .filter(any -> !endsIt && facesCapitals(fight))
                .or(() -> endsIt ? Optional.empty() : errands.rescue(game))
                .or(() -> weaken(fight))
                .orElseGet(() -> strike(fight, weakest));
    }

    private boolean facesCapitals(FightView fight) {
        FightOdds odds = rules.in(fight);
        return fight.targets().stream()
                .map(place -> odds.plannedMove(place).orElseThrow())
                .filter(move -> !odds.isFoiled(move))
                .anyMatch(move -> move.effects().stream()
                        .anyMatch(effect -> HeavyBlows.isHeavy(effect)
                                && odds.reach(move, effect).contains(fight.hero())));
    }

    /** The family's element, on the weakest monster that does not have its condition yet. */
    private Optional<Command> weaken(FightView fight) {
        return fight.targets().stream()
                .sorted(Comparator.comparingInt(
                        place -> fight.monsters().get(place).health()))
                .flatMap(place -> {
                    MonsterView monster = fight.monsters().get(place);
                    Optional<String> weakness = monster.species()
                            .kind()
                            .family()
                            .flatMap(id -> rules.content().get(Family.class, id).weakness());
                    return castable(fight).stream()
                            .filter(spell -> weakness.equals(Optional.of(spell.element()))
                                    && !monster.hasCondition(
                                            rules.conditionOf(spell).id()))
                            .map(spell -> fights.cast(fight, spell, place));
                })
                .findFirst();
    }

    private List<Spell> castable(FightView fight) {
        return fight.hero()
                .inventory()
                .spellbook()
                .strongest(rules.elements(), fight.hero().magic());
    }

    /** The hardest blow at the weakest monster, unless an ability is worth more. */
    private Command strike(FightView fight, int target) {
        FightOdds battle = rules.in(fight);
        ThreatAssessment threats = new ThreatAssessment(fight, battle);
        Command best = fights.attack(fight, target);
        double most = threats.of(threats.attack(target), target);
        for (Spell spell : castable(fight)) {
            double value = threats.of(
                            battle.spellOdds(
                                    fight.hero(), spell, fight.monsters().get(target)),
                            target)
                    / 1.2;
            if (value > most) {
                best = fights.cast(fight, spell, target);
                most = value;
            }
        }
        for (Ability ability : fight.hero().abilities()) {
            int aim = ability.aimed() ? target : fight.targets().get(0);
            double value = new EffectEvaluator(fight, rules, threats).of(ability.effects(), aim);
            if (value > most && fights.use(fight, ability, aim).allowed()) {
                best = fights.use(fight, ability, aim);
                most = value;
            }
        }
        return best;
    }

    private Command travel(AdventureView game, Dice dice) {
        Command chore = errands.outfit(game, BotProfile.TACTICIAN);
        return chore != null ? chore : map.byTheBook(game, dice);
    }
}
