package dev.stoa.rpg.view;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.AdventureWatcher;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.FightWatcher;
import dev.stoa.rpg.content.Figures;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Shows the monsters' turn move by move, and gives a boss and the end of a fight a screen of their own. */
public final class Interludes implements AdventureWatcher {
    private static final Text GAP = Text.of(" ");

    private final CombatRules rules;
    private final LargeViews large;

    @Inject
    Interludes(CombatRules rules, LargeViews large) {
        this.large = large;
        this.rules = rules;
    }

    @Override
    public void bossMet(AdventureView game, String line, Log log) {
        MonsterView boss = game.fight().monsters().get(0);
        log.announce(() -> {
            View words = Split.rows(
                    Text.of(boss.name(), Style.STRONG)
                            .then("  " + boss.species().kind().description(), Style.MUTED),
                    GAP,
                    Text.of(line, Style.SPECIAL));
            Picture picture = FightPicture.portrait(boss, Style.SPECIAL)
                    .orElseGet(() -> Picture.of(Figures.of(boss.species().kind(), rules.content()), Style.SPECIAL));
            return Scene.of(game.stage().name() + " · boss", Split.rows(picture, GAP, words));
        });
    }

    @Override
    public FightWatcher monstersTurn(AdventureView game, Log log) {
        return (live, mover, move) -> log.animate(() -> {
            FightView fight = rules.copyOf(live);
            FightPicture sides = FightPicture.ofMonstersTurn(rules, fight, mover, move);
            Supplier<List<View>> sheets = large.sheets(game);
            Scenery scenery = game.stage().scenery();
            return Scene.of(sides.title(game), Split.rows(sides.view(), GAP))
                    .withLazyLargeBody(() -> LargeViews.fight(sides, scenery, GAP, sheets));
        });
    }

    @Override
    public void fightWon(AdventureView game, FightView fight, boolean boss, Spoils spoils, Log log) {
        log.announce(() -> {
            MonsterView leader = fight.monsters().get(0);
            String gold = game.purses().gold(spoils.money(), game.heroes().size()) + ", ";
            List<View> parts = new ArrayList<>();
            parts.add(Text.of(boss ? leader.name() + " has fallen." : "The fight is won.", Style.STRONG)
                    .then("  +" + gold + spoils.experience() + " experience each", Style.GAIN));
            parts.add(GAP);
            game.heroes()
                    .forEach(hero -> parts.add(Split.columns(
                            heroBar(hero),
                            new Meter(
                                    "Level " + hero.level(),
                                    hero.experience(),
                                    hero.experienceNeeded(),
                                    Style.INFO,
                                    Text.of(hero.experience() < spoils.experience() ? "up!" : "", Style.SPECIAL)))));
            parts.add(GAP);
            parts.add(Text.of(boss ? bossRule(game) : winRule(game, fight), Style.INFO));
            View body = Split.rows(parts);
            return Scene.of(
                    boss ? "A boss falls" : "Rewards",
                    FightPicture.portrait(leader, Style.MUTED)
                            .<View>map(picture -> new FirstFit(List.of(Split.rows(picture, GAP, body), body)))
                            .orElse(body));
        });
    }

    private static View heroBar(HeroView hero) {
        Meter bar = CharacterSheets.health(hero, Text.EMPTY);
        return new Meter(String.format(Locale.ROOT, "%-9s", hero.name()), bar.value(), bar.max(), bar.style())
                .tracked(bar.id());
    }

    private static String winRule(AdventureView game, FightView fight) {
        Rulebook book = game.rules();
        return (fight.hasAnyEscaped() ? "Monsters that get away pay nothing. " : "")
                + (book.restHealth() + book.restMagic() > 0
                        ? "Wounds carry over: a win restores only " + book.restHealth() + "% health and "
                                + book.restMagic() + "% magic. "
                        : "Wounds carry over. ")
                + "A new level restores " + book.levelHeal() + "%. "
                + (book.reviveAll() ? "Nobody walks on with less than " : "The fainted come round with ")
                + book.revive() + "% health.";
    }

    private String bossRule(AdventureView game) {
        if (game.phase() == AdventureView.Phase.VICTORY) {
            return "The last boss ends the run, and each life left adds "
                    + game.rules().scorePerLife() + " to the score.";
        }
        return "The way to the next region is open, and there is no way back. "
                + String.join(" ", large.mechanics().each(game, screens -> screens.afterBoss(game)));
    }

    @Override
    public void fightLost(AdventureView game, long goldLost, boolean monstersStay, Log log) {
        log.announce(() -> {
            Rulebook book = game.rules();
            boolean over = game.phase() == AdventureView.Phase.DEFEAT;
            String lives = game.scenario().lives() == 0
                    ? ""
                    : over
                            ? "That was the last life, and the run is over."
                            : "It also costs a life. Lives left: " + game.livesLeft() + ". The run ends with the last.";
            return Scene.of(
                    "The fight is lost",
                    MenuItems.lines(
                            Text.of("Everyone has fainted.", Style.DANGER),
                            GAP,
                            Text.of("A lost fight costs " + book.defeatLoss() + "% of the gold: " + goldLost
                                    + " is gone."),
                            Text.of(lives, Style.STRONG),
                            GAP,
                            Text.of(
                                    over
                                            ? ""
                                            : "The heroes come round with " + book.revive() + "% of their health."
                                                    + (monstersStay
                                                            ? " The monsters keep their wounds, but even those that were felled get up with "
                                                                    + book.winnersHealth()
                                                                    + "% of theirs. Rest or drink before you try again."
                                                            : ""),
                                    Style.INFO)));
        });
    }
}
