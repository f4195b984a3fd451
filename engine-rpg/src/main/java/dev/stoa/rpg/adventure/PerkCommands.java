package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;

/** Choosing a perk after a level-up. */
public final class PerkCommands {
    private final Content content;

    @Inject
    PerkCommands(Content content) {
        this.content = content;
    }

    List<Command> list(AdventureView game) {
        return offered(game).stream().map(perk -> take(game.promoted(), perk)).toList();
    }

    public List<Perk> offered(AdventureView game) {
        return game.offer().perks().stream()
                .map(id -> content.get(Perk.class, id))
                .toList();
    }

    public Command take(HeroView hero, Perk perk) {
        return Command.of(
                "perk:" + perk.id(), () -> "Give " + hero.name() + " the perk " + perk.name(), (game, log) -> {
                    game.hero(hero).take(perk);
                    log.say(Style.GAIN, () -> hero.name() + " takes " + perk.name() + ".");
                    game.offers.remove(0);
                    drawNext(game);
                });
    }

    void earn(Adventure game, Hero hero, int levels) {
        if (game.scenario().perkChoices() > 0) {
            game.offers.addAll(Collections.nCopies(levels, new Adventure.PerkOffer(hero.id(), List.of())));
            drawNext(game);
        }
    }

    /** Draws the perks of the first offer, and drops offers for which no perk is left. */
    private void drawNext(Adventure game) {
        while (!game.offers.isEmpty() && game.offer().perks().isEmpty()) {
            Hero hero = game.hero(game.promoted());
            List<String> open = content.all(Perk.class).stream()
                    .filter(hero::canTake)
                    .map(Perk::id)
                    .toList();
            if (open.isEmpty()) {
                game.offers.removeIf(offer -> offer.hero().equals(hero.id()));
            } else {
                List<String> drawn = game.dice("perks").shuffled(open).stream()
                        .limit(game.scenario().perkChoices())
                        .toList();
                game.offers.set(0, new Adventure.PerkOffer(hero.id(), drawn));
            }
        }
    }
}
