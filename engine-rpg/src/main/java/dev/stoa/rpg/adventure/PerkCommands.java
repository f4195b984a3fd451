package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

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
                "perk:" + perk.id(),
                () -> "Give " + hero.name() + (perk.skill().isPresent() ? " the skill " : " the perk ") + perk.name(),
                (game, log) -> {
                    game.hero(hero).take(perk, content);
                    log.say(Style.GAIN, () -> hero.name() + " takes " + perk.name() + ".");
                    game.offers.remove(0);
                    drawNext(game);
                });
    }

    /** Gives a hero experience, and a choice for each level that it brings. */
    public void learn(Adventure game, Hero hero, int experience, Log log) {
        int levels = hero.learn(experience);
        if (levels == 0) {
            return;
        }
        HeroClass gains = hero.heroClass();
        log.say(
                Style.SPECIAL,
                () -> hero.name() + " reaches level " + hero.level() + ": +" + levels * gains.strength()
                        + " strength, +" + levels * gains.dexterity() + " dexterity, +" + levels * gains.agility()
                        + " agility.");
        if (game.scenario().perkChoices() > 0) {
            IntStream.rangeClosed(hero.level() - levels + 1, hero.level())
                    .forEach(level -> game.offers.add(new Adventure.PerkOffer(
                            hero.id(), List.of(), game.scenario().skillLevels().contains(level))));
            drawNext(game);
        }
    }

    /** Draws the perks of the first offer, and drops offers for which no perk is left. */
    private void drawNext(Adventure game) {
        while (!game.offers.isEmpty() && game.offer().perks().isEmpty()) {
            Hero hero = game.hero(game.promoted());
            List<Perk> open = open(game, hero);
            if (open.isEmpty()) {
                game.offers.removeIf(offer -> offer.hero().equals(hero.id()));
            } else {
                List<String> drawn = game.dice("perks").shuffled(open).stream()
                        .limit(game.scenario().perkChoices())
                        .map(Perk::id)
                        .toList();
                game.offers.set(
                        0,
                        new Adventure.PerkOffer(hero.id(), drawn, game.offer().skills()));
            }
        }
    }

    /** Skills if they are due and there are any, or else ordinary perks, and the spare ones only as a last resort. */
    private List<Perk> open(Adventure game, Hero hero) {
        Scenario scenario = game.scenario();
        Optional<Usefulness> test = scenario.fittingOffers()
                ? Optional.of(new Usefulness(game.heroes(), game.rules(), content))
                : Optional.empty();
        List<Perk> all = content.all(Perk.class).stream()
                .filter(perk -> scenario.admits(perk)
                        && hero.canTake(perk)
                        && test.map(useful -> useful.to(hero, perk)).orElse(true))
                .toList();
        List<Perk> skills =
                all.stream().filter(perk -> perk.skill().isPresent()).toList();
        if (game.offer().skills() && !skills.isEmpty()) {
            return skills;
        }
        List<Perk> plain = all.stream().filter(perk -> perk.skill().isEmpty()).toList();
        List<Perk> usual = plain.stream()
                .filter(perk -> !scenario.sparePerks().contains(perk.id()))
                .toList();
        return usual.isEmpty() ? plain : usual;
    }
}
