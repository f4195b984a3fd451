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
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the party can do on a chest, a shrine or an exit. */
public enum SiteCommands implements Command {
    OPEN("open", Site.Kind.CHEST, "Open the chest"),
    REST("rest", Site.Kind.SHRINE, "Rest at the shrine"),
    OFFER("offer", Site.Kind.SHRINE, "Offer blood at the shrine"),
    ONWARD("onward", Site.Kind.EXIT, "Go on to the next region");

    private final String id;
    private final Site.Kind place;
    private final String label;

    SiteCommands(String id, Site.Kind place, String label) {
        this.id = id;
        this.place = place;
        this.label = label;
    }

    static void list(Adventure game, List<Command> commands) {
        commands.addAll(here(game));
    }

    static @Nullable Command find(Adventure game, String id) {
        return here(game).stream()
                .filter(visit -> visit.id.equals(id))
                .findFirst()
                .orElse(null);
    }

    public static List<SiteCommands> here(Adventure game) {
        Site site = game.here();
        return site == null
                ? List.of()
                : Stream.of(values())
                        .filter(visit -> visit.place == site.kind())
                        .toList();
    }

    static void greet(Adventure game, Log log) {
        if (!game.stage().line().isEmpty()) {
            log.say(Style.SPECIAL, () -> game.stage().line());
        }
    }

    @Override
    public String id(Adventure game) {
        return id;
    }

    @Override
    public String label(Adventure game) {
        return label;
    }

    @Override
    public @Nullable String refusal(Adventure game) {
        boolean fresh = game.heroes.stream().allMatch(hero -> hero.wounds() == 0 && hero.magic() == hero.maxMagic());
        return this == REST && fresh ? "nobody is weary" : null;
    }

    @Override
    public @Nullable String question(Adventure game) {
        return this == ONWARD ? "There is no way back. Leave " + game.stage().name() + "?" : null;
    }

    @Override
    public void perform(Adventure game, Log log) {
        Site site = Objects.requireNonNull(game.here());
        Rulebook rules = game.setting().rules();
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
                greet(game, log);
            }
        }
    }

    private static void open(Adventure game, Site chest, Log log) {
        Rulebook rules = game.setting().rules();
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
