package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;

/** Says what a site holds, and what it would cost and pay. */
record SiteText(Bestiary bestiary, Rulebook rules) {
    @Inject
    SiteText {}

    Text roster(Site site) {
        return MenuItems.lines(site.foes().stream()
                .<MonsterView>map(bestiary::spawn)
                .map(monster -> Text.of(monster.name(), Style.DANGER)
                        .then(" " + CharacterSheets.rank(monster), Style.MUTED)
                        .then(monster.wounds() > 0 ? ", wounded: " + monster.healthPercent() + "%" : "", Style.GAIN))
                .toList());
    }

    Text detail(Site site) {
        if (!site.hostile()) {
            return Text.of(prompt(site));
        }

        String rank = site.kind() == Site.Kind.ELITE ? "Stronger than their kind, and optional." : "";
        return MenuItems.lines(
                roster(site),
                Text.of(rank, Style.WARNING),
                Text.of(
                        "Pays " + bestiary.reward(site.foes(), rules.money()) + " gold, "
                                + bestiary.reward(site.foes(), rules.experience()) + " experience each",
                        Style.GAIN));
    }

    String prompt(Site site) {

        return switch (site.kind()) {
            case CHEST -> "A chest: o opens it. " + terms(SiteAction.OPEN, site);
            case SHRINE ->
                "A shrine, good for one use, now or later. r rests. o offers " + rules.offeringCost()
                        + "% of health for +" + rules.offeringGift() + " to stats.";
            case EXIT -> "The way out: n goes on. What you leave here stays behind.";
            default -> site.line();
        };
    }

    String terms(SiteAction command, Site site) {

        return switch (command) {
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
