package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what a site holds, and what it would cost and pay. */
public record SiteText(
        Bestiary bestiary, SiteCommands sites, ActiveScreens mechanics, GoodText goodText, Content content) {
    @Inject
    public SiteText {}

    private Optional<MechanicScreens.SiteWords> words(AdventureView game, Site site) {
        return mechanics.first(game, screens -> screens.words(game, site));
    }

    public String name(AdventureView game, Site site) {
        return words(game, site)
                .map(MechanicScreens.SiteWords::name)
                .orElseGet(() ->
                        RulesText.capital(site.kind().word()) + (site.hostile() ? ", level " + site.level() : ""));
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

    public Text detail(AdventureView game, Site site) {
        if (!site.hostile()) {
            return MenuItems.lines(
                    Text.of(words(game, site)
                            .map(MechanicScreens.SiteWords::preview)
                            .orElseGet(() -> prompt(game, site))),
                    fork(game, site));
        }
        String prizes = mechanics.each(game, screens -> screens.prize(game, site)).stream()
                .map(prize -> prize + ", ")
                .collect(Collectors.joining());
        Text pay = Text.of(
                "Pays " + prizes
                        + game.purses()
                                .gold(
                                        bestiary.reward(
                                                site.foes(), game.rules().money()),
                                        game.heroes().size()) + ", "
                        + bestiary.reward(site.foes(), game.rules().experience()) + " experience",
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
    public Text fork(AdventureView game, Site site) {
        return Text.of(
                game.area()
                        .rivalOf(site)
                        .map(rival -> rival.hostile()
                                ? "A fork: a win here closes the other Y."
                                : "One or the other: it loses the " + rival.word() + " beside it.")
                        .orElse(""),
                Style.WARNING);
    }

    String prompt(AdventureView game, Site site) {
        Rulebook rules = game.rules();
        return switch (site.kind()) {
            case CHEST -> "A chest: o opens it. " + terms(game, SiteAction.OPEN, site);
            case SHRINE ->
                "A shrine, good for one use, now or later. r rests. o offers " + rules.offeringCost()
                        + "% of health for +" + rules.offeringGift() + " to stats.";
            case EXIT -> "The way out: n goes on. What you leave here stays behind.";
            default -> words(game, site).map(MechanicScreens.SiteWords::prompt).orElse(site.line());
        };
    }

    String terms(AdventureView game, SiteAction command, Site site) {
        Rulebook rules = game.rules();
        return switch (command) {
            case OPEN ->
                game.purses()
                                .gold(
                                        rules.chestMoney() * site.level(),
                                        game.heroes().size())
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
        };
    }
}
