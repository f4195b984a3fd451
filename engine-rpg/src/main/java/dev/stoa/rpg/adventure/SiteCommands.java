package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Using the site that the party stands on. */
public final class SiteCommands {
    private final GoodsCatalog catalog;
    private final MapRules map;

    @Inject
    SiteCommands(GoodsCatalog catalog, MapRules map) {
        this.catalog = catalog;
        this.map = map;
    }

    List<Command> list(AdventureView game) {
        return game.here() == null
                ? List.of()
                : Stream.concat(
                                SiteAction.here(game).stream().map(action -> use(game, action)),
                                game.mechanics().siteCommands(game).stream())
                        .toList();
    }

    public Command use(AdventureView view, SiteAction action) {
        return Command.of(
                        action.name().toLowerCase(Locale.ROOT),
                        action::label,
                        (game, log) -> perform(game, action, log))
                .refusing(() ->
                        action == SiteAction.REST && view.heroes().stream().allMatch(SiteCommands::isFresh)
                                ? "nobody is weary"
                                : null)
                .asking(() -> action == SiteAction.ONWARD
                        ? "There is no way back. Leave " + view.stage().name() + "?"
                        : null);
    }

    private static boolean isFresh(HeroView hero) {
        return hero.wounds() == 0 && hero.magic() == hero.maxMagic();
    }

    /** What a chest of a road is known to hold. */
    public Optional<Good> contents(Site chest) {
        return chest.holds().stream().findFirst().map(key -> catalog.get(key, Good.class));
    }

    private void perform(Adventure game, SiteAction action, Log log) {
        Site site = Objects.requireNonNull(game.here());
        Rulebook rules = game.rules();
        map.useUp(game, site, log);
        switch (action) {
            case OPEN -> open(game, site, log);
            case REST -> {
                game.heroes.forEach(hero -> hero.recover(rules.shrineHeal(), rules.shrineHeal()));
                log.say(Style.GAIN, () -> "The party rests, and the shrine's lamp goes out.");
            }
            case OFFER -> {
                game.bleed(rules.offeringCost());
                for (Stat stat : List.of(Stat.STRENGTH, Stat.DEXTERITY, Stat.AGILITY)) {
                    game.heroes.forEach(hero -> hero.raise(stat, rules.offeringGift()));
                }
                log.say(
                        Style.SPECIAL,
                        () -> "The shrine takes " + rules.offeringCost() + "% of everyone's health, and gives "
                                + rules.offeringGift() + " strength, dexterity and agility.");
            }
            case ONWARD -> map.enter(game, game.stage + 1, log);
        }
    }

    private void open(Adventure game, Site chest, Log log) {
        Rulebook rules = game.rules();
        Dice dice = game.dice("chests");
        if (dice.chance(rules.trapChance())) {
            game.bleed(rules.trapDamage());
            log.say(Style.DANGER, () -> "A trap! Everyone loses " + rules.trapDamage() + "% of their health.");
        }
        int money = rules.chestMoney() * chest.level();
        game.heroes.forEach(hero -> hero.inventory().earn(money));
        log.say(Style.GAIN, () -> "The chest holds " + game.purses().treasure(money, game.heroes.size()) + ".");
        List<Good> potions = game.stage().market().stock().stream()
                .filter(Potion.class::isInstance)
                .toList();
        contents(chest)
                .or(() -> potions.isEmpty() ? Optional.empty() : Optional.of(dice.pick(potions)))
                .ifPresent(good -> {
                    Hero finder = dice.pick(game.heroes);
                    finder.inventory().add(good);
                    log.say(
                            Style.GAIN,
                            () -> game.purses()
                                            .own(finder)
                                            .map(bag -> finder.name())
                                            .orElse("The party") + " also finds "
                                    + (good instanceof Potion ? "a potion: " : "gear to equip: ") + good.name() + ".");
                });
    }
}
