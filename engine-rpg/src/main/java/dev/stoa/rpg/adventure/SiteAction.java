package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** What the party can do on a chest, a shrine or an exit. A constant's name is its action's id, and so is in recordings. */
public enum SiteAction {
    OPEN(Site.Kind.CHEST, "Open the chest"),
    REST(Site.Kind.SHRINE, "Rest at the shrine"),
    OFFER(Site.Kind.SHRINE, "Offer blood at the shrine"),
    ONWARD(Site.Kind.EXIT, "Go on to the next region");

    private final Site.Kind place;
    private final String label;

    SiteAction(Site.Kind place, String label) {
        this.place = place;
        this.label = label;
    }

    static List<Command> list(AdventureView game) {
        return here(game).stream().map(command -> command.toCommand(game)).toList();
    }

    public static List<SiteAction> here(AdventureView game) {
        Site site = game.here();
        return site == null
                ? List.of()
                : Stream.of(values())
                        .filter(command -> command.place == site.kind())
                        .toList();
    }

    public Command toCommand(AdventureView game) {
        return Command.of(name().toLowerCase(Locale.ROOT), () -> label, this::perform)
                .refusing(() ->
                        this == REST && game.heroes().stream().allMatch(SiteAction::isFresh) ? "nobody is weary" : null)
                .asking(() -> this == ONWARD
                        ? "There is no way back. Leave " + game.stage().name() + "?"
                        : null);
    }

    private static boolean isFresh(HeroView hero) {
        return hero.wounds() == 0 && hero.magic() == hero.maxMagic();
    }

    private void perform(Adventure game, Log log) {
        Site site = Objects.requireNonNull(game.here());
        Rulebook rules = game.rules();
        game.area().remove(site);
        switch (this) {
            case OPEN -> open(game, site, log);
            case REST -> {
                game.heroes.forEach(hero -> hero.recover(rules.shrineHeal(), rules.shrineHeal()));
                log.say(Style.GAIN, () -> "The party rests, and the shrine's lamp goes out.");
            }
            case OFFER -> {
                bleed(game, rules.offeringCost());
                for (Stat stat : List.of(Stat.STRENGTH, Stat.DEXTERITY, Stat.AGILITY)) {
                    game.heroes.forEach(hero -> hero.raise(stat, rules.offeringGift()));
                }
                log.say(
                        Style.SPECIAL,
                        () -> "The shrine takes " + rules.offeringCost() + "% of everyone's health, and gives "
                                + rules.offeringGift() + " strength, dexterity and agility.");
            }
            case ONWARD -> {
                game.enter(game.stage + 1);
                game.greet(log);
            }
        }
    }

    private static void open(Adventure game, Site chest, Log log) {
        Rulebook rules = game.rules();
        Dice dice = game.dice("chests");
        if (dice.chance(rules.trapChance())) {
            bleed(game, rules.trapDamage());
            log.say(Style.DANGER, () -> "A trap! Everyone loses " + rules.trapDamage() + "% of their health.");
        }
        int money = rules.chestMoney() * chest.level();
        game.heroes.forEach(hero -> hero.inventory().earn(money));
        log.say(Style.GAIN, () -> "The chest holds " + money + " gold for each hero.");
        List<Good> potions = game.stage().market().stock().stream()
                .filter(Potion.class::isInstance)
                .toList();
        if (!potions.isEmpty()) {
            Good potion = dice.pick(potions);
            Hero finder = dice.pick(game.heroes);
            finder.inventory().add(potion);
            log.say(Style.GAIN, () -> finder.name() + " also finds a potion: " + potion.name() + ".");
        }
    }

    /** A share of present health, rounded down, so that nobody faints outside a fight. */
    private static void bleed(Adventure game, int percent) {
        game.heroes.forEach(hero -> hero.hurt(Amounts.percent(hero.health(), percent)));
    }
}
