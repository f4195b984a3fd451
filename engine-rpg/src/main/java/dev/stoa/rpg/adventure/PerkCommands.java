package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.party.Hero;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Choosing a perk after a level-up. */
public final class PerkCommands {
    private PerkCommands() {}

    static void list(Adventure game, List<Command> commands) {
        commands.addAll(choices(game));
    }

    static @Nullable Command find(Adventure game, String verb, String object) {
        return verb.equals("perk") && game.offer().perks().contains(object) ? take(game, object) : null;
    }

    public static List<Take> choices(Adventure game) {
        return game.offer().perks().stream().map(id -> take(game, id)).toList();
    }

    private static Take take(Adventure game, String id) {
        return new Take(game.setting().content().get(Perk.class, id));
    }

    static void earn(Adventure game, Hero hero, int levels) {
        if (game.setting().scenario().perkChoices() > 0) {
            game.offers.addAll(Collections.nCopies(levels, new Adventure.Offer(hero.id(), List.of())));
            drawNext(game);
        }
    }

    /** Draws the perks of the first offer, and drops offers for which no perk is left. */
    private static void drawNext(Adventure game) {
        while (!game.offers.isEmpty() && game.offer().perks().isEmpty()) {
            Hero hero = game.promoted();
            List<String> open = game.setting().content().all(Perk.class).stream()
                    .filter(hero::canTake)
                    .map(Perk::id)
                    .toList();
            if (open.isEmpty()) {
                game.offers.removeIf(offer -> offer.hero().equals(hero.id()));
            } else {
                List<String> drawn = game.dice("perks").shuffled(open).stream()
                        .limit(game.setting().scenario().perkChoices())
                        .toList();
                game.offers.set(0, new Adventure.Offer(hero.id(), drawn));
            }
        }
    }

    /** Takes one of the perks on offer. */
    public record Take(Perk perk) implements Command {
        @Override
        public String id(Adventure game) {
            return "perk:" + perk.id();
        }

        @Override
        public String label(Adventure game) {
            return "Give " + game.promoted().name() + " the perk " + perk.name();
        }

        @Override
        public void perform(Adventure game, Log log) {
            Hero hero = game.promoted();
            hero.take(perk);
            log.say(Style.GAIN, () -> hero.name() + " takes " + perk.name() + ".");
            game.offers.remove(0);
            drawNext(game);
        }
    }
}
