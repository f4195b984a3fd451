package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.combat.HeroActions;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Spell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The choices of the hero whose turn it is. In ids, monsters are numbered from 1, as on the screen. */
public final class FightCommands {
    private FightCommands() {}

    static void list(Adventure game, List<Command> commands) {
        Fight fight = game.fight();
        List<Integer> targets = targets(fight);
        targets.forEach(target -> commands.add(new Attack(target)));
        for (Spell spell : fight.hero().inventory().spells()) {
            targets.forEach(target -> commands.add(new Cast(spell, target)));
        }
        game.setting().abilityOf(fight.hero()).ifPresent(ability -> targets(fight, ability)
                .forEach(target -> commands.add(new Use(ability, target))));
        for (Simple simple : Simple.values()) {
            if (simple.offered(game)) {
                commands.add(simple);
            }
        }
    }

    static @Nullable Command find(Adventure game, String verb, String object) {
        Fight fight = game.fight();
        return switch (verb) {
            case "attack" -> {
                int target = target(fight, object);
                yield target < 0 ? null : new Attack(target);
            }
            case "cast" -> findCast(game, object);
            case "ability" ->
                game.setting()
                        .abilityOf(fight.hero())
                        .filter(ability -> targets(fight, ability).contains(target(fight, object)))
                        .map(ability -> new Use(ability, target(fight, object)))
                        .orElse(null);
            default ->
                Stream.of(Simple.values())
                        .filter(simple -> object.isEmpty() && simple.id(game).equals(verb) && simple.offered(game))
                        .findFirst()
                        .orElse(null);
        };
    }

    private static @Nullable Command findCast(Adventure game, String object) {
        int colon = object.lastIndexOf(':');
        int target = target(game.fight(), object.substring(colon + 1));
        Good good = game.setting().catalog().find(object.substring(0, Math.max(0, colon)));
        return target >= 0
                        && good instanceof Spell spell
                        && game.fight().hero().inventory().owns(spell)
                ? new Cast(spell, target)
                : null;
    }

    /** Gives -1 unless the text numbers a monster that the hero faces. */
    private static int target(Fight fight, String number) {
        int target = number.length() == 1 ? number.charAt(0) - '1' : -1;
        return target >= 0 && target < fight.monsters().size() && fight.faces(fight.turn(), target) ? target : -1;
    }

    /** The places of the monsters that the hero faces. */
    public static List<Integer> targets(Fight fight) {
        List<Integer> targets = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        for (int monster = 0; monster < fight.monsters().size(); monster++) {
            if (fight.faces(fight.turn(), monster)) {
                targets.add(monster);
            }
        }
        return targets;
    }

    /** An ability that is aimed at no one monster is offered once, under the first. */
    public static List<Integer> targets(Fight fight, Ability ability) {
        return aimed(ability) ? targets(fight) : targets(fight).subList(0, 1);
    }

    private static boolean aimed(Ability ability) {
        return ability.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.TARGET);
    }

    /** The hero's last attack or spell, turned on the weakest monster if its target has fainted. */
    public static Optional<Command> last(Fight fight) {
        return fight.memory().target().map(last -> {
            int target = last < fight.monsters().size() && fight.faces(fight.turn(), last)
                    ? last
                    : Collections.min(targets(fight), Comparator.comparingInt(place -> fight.monsters()
                            .get(place)
                            .health()));
            return fight.hero().inventory().spells().stream()
                    .filter(spell -> fight.memory().spell().equals(Optional.of(spell.id())))
                    .<Command>map(spell -> new Cast(spell, target))
                    .findFirst()
                    .orElse(new Attack(target));
        });
    }

    private static String nameOf(Adventure game, int target) {
        return game.fight().monsters().get(target).name();
    }

    /** A plain attack. */
    public record Attack(int target) implements Command {
        @Override
        public String id(Adventure game) {
            return "attack:" + (target + 1);
        }

        @Override
        public String label(Adventure game) {
            return "Attack " + nameOf(game, target);
        }

        @Override
        public void perform(Adventure game, Log log) {
            game.setting().heroActions().attack(game.fight(), target, game.fightDice(), log);
            Encounters.endTurn(game, log);
        }
    }

    /** A spell, which needs its magic. */
    public record Cast(Spell spell, int target) implements Command {
        @Override
        public String id(Adventure game) {
            return "cast:" + game.setting().catalog().key(spell) + ":" + (target + 1);
        }

        @Override
        public String label(Adventure game) {
            return "Cast " + spell.name() + " on " + nameOf(game, target);
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            int lacking = spell.magicCost() - game.fight().hero().magic();
            return lacking > 0 ? "needs " + lacking + " more magic" : null;
        }

        @Override
        public void perform(Adventure game, Log log) {
            game.setting().heroActions().cast(game.fight(), spell, target, game.fightDice(), log);
            Encounters.endTurn(game, log);
        }
    }

    /** The signature ability of the hero's class. */
    public record Use(Ability ability, int target) implements Command {
        @Override
        public String id(Adventure game) {
            return "ability:" + (target + 1);
        }

        @Override
        public String label(Adventure game) {
            return "Use " + ability.name() + (aimed(ability) ? " on " + nameOf(game, target) : "");
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            return game.fight().memory().abilityUses() < ability.uses() ? null : "spent for this fight";
        }

        @Override
        public void perform(Adventure game, Log log) {
            game.setting().heroActions().use(game.fight(), ability, target, game.fightDice(), log);
            Encounters.endTurn(game, log);
        }
    }

    /** The choices that need no target. */
    public enum Simple implements Command {
        GUARD,
        REPEAT,
        FLEE;

        public boolean offered(Adventure game) {
            return switch (this) {
                case GUARD -> game.setting().rules().guard() > 0;
                case REPEAT -> game.fight().memory().target().isPresent();
                case FLEE -> game.setting().rules().flee() > 0;
            };
        }

        @Override
        public String id(Adventure game) {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String label(Adventure game) {
            return switch (this) {
                case GUARD -> "Guard";
                case REPEAT -> "Repeat: " + last(game.fight()).orElseThrow().label(game);
                case FLEE -> "Flee";
            };
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            return switch (this) {
                case GUARD -> null;
                case REPEAT -> last(game.fight()).orElseThrow().refusal(game);
                case FLEE -> game.facingBoss() ? "not from a boss" : null;
            };
        }

        @Override
        public @Nullable String question(Adventure game) {
            return this == FLEE ? "The monsters will recover. Try to flee?" : null;
        }

        @Override
        public void perform(Adventure game, Log log) {
            HeroActions heroActions = game.setting().heroActions();
            switch (this) {
                case GUARD -> heroActions.guard(game.fight(), game.fightDice(), log);
                case FLEE -> heroActions.flee(game.fight(), game.fightDice(), log);
                case REPEAT -> {
                    last(game.fight()).orElseThrow().perform(game, log);
                    return;
                }
            }
            Encounters.endTurn(game, log);
        }
    }
}
