package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.Encounters;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.world.Site;

/** Says what a site holds, and what it would cost and pay. */
final class SiteText {
    private SiteText() {}

    static Text roster(Adventure game, Site site) {
        return MenuItems.lines(site.foes().stream()
                .map(game.setting().bestiary()::spawn)
                .map(monster -> Text.of(monster.name(), Style.DANGER)
                        .then(" " + CharacterSheets.rank(monster), Style.MUTED)
                        .then(monster.wounds() > 0 ? ", wounded: " + monster.healthPercent() + "%" : "", Style.GAIN))
                .toList());
    }

    static Text detail(Adventure game, Site site) {
        if (!site.hostile()) {
            return Text.of(prompt(game, site));
        }
        Rulebook rules = game.setting().rules();
        String rank = site.kind() == Site.Kind.ELITE ? "Stronger than their kind, and optional." : "";
        return MenuItems.lines(
                roster(game, site),
                Text.of(rank, Style.WARNING),
                Text.of(
                        "Pays " + Encounters.reward(game, site.foes(), rules.money()) + " gold, "
                                + Encounters.reward(game, site.foes(), rules.experience()) + " experience each",
                        Style.GAIN));
    }

    static String prompt(Adventure game, Site site) {
        Rulebook rules = game.setting().rules();
        return switch (site.kind()) {
            case CHEST -> "A chest: o opens it. " + terms(game, SiteCommands.OPEN, site);
            case SHRINE ->
                "A shrine, good for one use, now or later. r rests. o offers " + rules.offeringCost()
                        + "% of health for +" + rules.offeringGift() + " to stats.";
            case EXIT -> "The way out: n goes on. What you leave here stays behind.";
            default -> site.line();
        };
    }

    static String terms(Adventure game, SiteCommands visit, Site site) {
        Rulebook rules = game.setting().rules();
        return switch (visit) {
            case OPEN ->
                rules.chestMoney() * site.level() + " gold each and a potion; " + rules.trapChance()
                        + "% risk of a trap that takes " + rules.trapDamage() + "% of health.";
            case REST ->
                "Everyone regains " + rules.shrineHeal() + "% of their health and magic. The shrine is then spent.";
            case OFFER ->
                "Everyone loses " + rules.offeringCost() + "% of their health and gains " + rules.offeringGift()
                        + " strength, dexterity and agility for good. The shrine is then spent.";
            case ONWARD -> "The next region has its own market. There is no way back.";
        };
    }
}
