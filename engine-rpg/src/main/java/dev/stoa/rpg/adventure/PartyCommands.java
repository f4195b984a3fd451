package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.Roster;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Choosing the party. */
public final class PartyCommands {
    private PartyCommands() {}

    static void list(Adventure game, List<Command> commands) {
        commands.add(new Start());
        game.setting().roster().heroes().forEach(kind -> commands.add(toggle(game, kind)));
    }

    static @Nullable Command find(Adventure game, String verb, String object) {
        if (object.isEmpty()) {
            return verb.equals("start") ? new Start() : null;
        }
        return game.setting()
                .content()
                .find(HeroKind.class, object)
                .map(kind -> toggle(game, kind))
                .filter(command -> verb.equals(command instanceof Pick ? "pick" : "drop"))
                .orElse(null);
    }

    /** Picks a hero who is not in the party, or drops one who is. */
    public static Command toggle(Adventure game, HeroKind kind) {
        return game.hero(kind.id()) == null ? new Pick(kind) : new Drop(kind);
    }

    /** The heroes who were picked, or else the recommended ones. */
    public static List<Hero> party(Adventure game) {
        Roster roster = game.setting().roster();
        return game.heroes.isEmpty()
                ? roster.recommended().stream().map(roster::recruit).toList()
                : List.copyOf(game.heroes);
    }

    public static void setOut(Adventure game, List<Hero> party) {
        game.heroes.clear();
        game.heroes.addAll(party);
        game.enter(0);
    }

    /** Leaves the party screen. */
    public record Start() implements Command {
        @Override
        public String id(Adventure game) {
            return "start";
        }

        @Override
        public String label(Adventure game) {
            return "Set out with " + party(game).stream().map(Hero::name).collect(Collectors.joining(", "));
        }

        @Override
        public void perform(Adventure game, Log log) {
            setOut(game, party(game));
            SiteCommands.greet(game, log);
        }
    }

    private record Pick(HeroKind kind) implements Command {
        @Override
        public String id(Adventure game) {
            return "pick:" + kind.id();
        }

        @Override
        public String label(Adventure game) {
            return "Add " + kind.name() + " to the party";
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            return game.heroes.size() == Amounts.MOST_IN_A_SIDE ? "the party is full" : null;
        }

        @Override
        public void perform(Adventure game, Log log) {
            game.heroes.add(game.setting().roster().recruit(kind));
            log.say(() -> kind.name() + " joins the party.");
        }
    }

    private record Drop(HeroKind kind) implements Command {
        @Override
        public String id(Adventure game) {
            return "drop:" + kind.id();
        }

        @Override
        public String label(Adventure game) {
            return "Leave " + kind.name() + " behind";
        }

        @Override
        public void perform(Adventure game, Log log) {
            game.heroes.removeIf(hero -> hero.id().equals(kind.id()));
            log.say(() -> kind.name() + " stays behind.");
        }
    }
}
