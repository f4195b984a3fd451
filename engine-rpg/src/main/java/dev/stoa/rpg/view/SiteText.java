package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.EventCommands;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.stream.Collectors;

/** Says what a site holds, and what it would cost and pay. */
record SiteText(Bestiary bestiary, SiteCommands sites, EventCommands events, GoodText goodText, Content content) {
    @Inject
    SiteText {}

    String name(Site site) {
        if (site.isEvent()) {
            return events.eventAt(site).name();
        }
        return RulesText.capital(site.kind().word()) + (site.hostile() ? ", level " + site.level() : "");
    }

    Text roster(Site site) {
        return MenuItems.lines(site.foes().stream()
                .map(spawn -> {
                    MonsterView monster = bestiary.spawn(spawn);
                    return Text.of(monster.name(), Style.DANGER)
                            .then(" " + CharacterSheets.rank(monster), Style.MUTED)
                            .then(
                                    bestiary.affixOf(spawn)
                                            .map(affix -> ", " + affix.name())
                                            .orElse(""),
                                    Style.WARNING)
                            .then(
                                    monster.wounds() > 0 ? ", wounded: " + monster.healthPercent() + "%" : "",
                                    Style.GAIN);
                })
                .toList());
    }

    Text detail(AdventureView game, Site site) {
        if (!site.hostile()) {
            return MenuItems.lines(Text.of(reward(game, site)), fork(game, site));
        }
        boolean relic = site.kind() != Site.Kind.MONSTERS && game.scenario().relicChoices() > 0;
        int shares = game.scenario().sharedBag() ? game.heroes().size() : 1;
        Text pay = Text.of(
                "Pays " + (relic ? "a relic, " : "")
                        + (long) shares
                                * bestiary.reward(site.foes(), game.rules().money()) + " gold, "
                        + bestiary.reward(site.foes(), game.rules().experience()) + " experience"
                        + (shares > 1 ? "" : " each"),
                Style.GAIN);
        return MenuItems.lines(
                roster(site),
                pay,
                fork(game, site),
                Text.of(site.kind() == Site.Kind.ELITE ? "Stronger than their kind, and optional." : "", Style.WARNING),
                Text.of(bestiary.affixOf(site.foes().get(0))
                        .map(affix -> RulesText.capital(affix.name()) + ": "
                                + affix.meaning(affix.affix().orElse(0), content))
                        .orElse("")));
    }

    /** What using a site would lose. */
    Text fork(AdventureView game, Site site) {
        return Text.of(
                game.area()
                        .rivalOf(site)
                        .map(rival -> rival.hostile()
                                ? "A fork: a win here closes the other Y."
                                : "One or the other: it loses the "
                                        + rival.kind().word() + " beside it.")
                        .orElse(""),
                Style.WARNING);
    }

    private String reward(AdventureView game, Site site) {
        if (site.isEvent()) {
            return "An event: "
                    + events.eventAt(site).choices().stream()
                            .map(Event.Choice::label)
                            .collect(Collectors.joining(" / "));
        }
        if (site.kind() == Site.Kind.MARKET) {
            return site.visited()
                    ? "The same goods as before, and no more water."
                    : "New goods, and water to the brim.";
        }
        return prompt(game, site);
    }

    String prompt(AdventureView game, Site site) {
        Rulebook rules = game.rules();
        return switch (site.kind()) {
            case CHEST -> "A chest: o opens it. " + terms(game, SiteAction.OPEN, site);
            case SHRINE ->
                "A shrine, good for one use, now or later. r rests. o offers " + rules.offeringCost()
                        + "% of health for +" + rules.offeringGift() + " to stats.";
            case EXIT -> "The way out: n goes on. What you leave here stays behind.";
            case WELL -> "A well, good for one use, now or later. w fills the skins.";
            default -> site.isEvent() ? name(site) + ": o goes closer." : site.line();
        };
    }

    String terms(AdventureView game, SiteAction command, Site site) {
        Rulebook rules = game.rules();
        return switch (command) {
            case OPEN ->
                (game.scenario().sharedBag()
                                ? rules.chestMoney()
                                                * site.level()
                                                * game.heroes().size() + " gold"
                                : rules.chestMoney() * site.level() + " gold each")
                        + " and "
                        + sites.contents(site)
                                .map(good -> good.name() + " (" + goodText.figures(good) + ")")
                                .orElse("a potion")
                        + "; " + rules.trapChance() + "% risk of a trap that takes " + rules.trapDamage()
                        + "% of health.";
            case REST ->
                "Everyone regains " + rules.shrineHeal() + "% of their health and magic. The shrine is then spent.";
            case OFFER ->
                "Everyone loses " + rules.offeringCost() + "% of their health and gains " + rules.offeringGift()
                        + " strength, dexterity and agility for good. The shrine is then spent.";
            case ONWARD -> "The next region has its own market. There is no way back.";
            case APPROACH -> reward(game, site);
            case DRAW -> "Water " + game.journal().water() + " -> " + game.waterCapacity() + ". The well is then dry.";
        };
    }
}
