package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.adventure.AdventureView.Phase;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * Gives the players who do not lead their turns on the map: at each market that the party comes to, and after a fight, an event or a chest
 * if they then have something to drink or to put on.
 */
public final class SharedHandovers extends Handovers {
    /** In these phases the party has not set out, waits for an answer, or is at its end. */
    private static final Set<Phase> UNSETTLED =
            EnumSet.of(Phase.PARTY_SELECTION, Phase.VOTE, Phase.VICTORY, Phase.DEFEAT);

    private final PurchaseAdvisor advisor;

    /** How things stood before a command. */
    private record Before(Phase phase, int leader, int stage, Optional<Spot> place, boolean atChest) {
        static Before of(Adventure game) {
            Optional<Spot> place = Optional.ofNullable(game.area).map(Area::party);
            return new Before(
                    game.phaseBehindVote(),
                    game.players().leader(),
                    game.stage,
                    place,
                    place.isPresent() && isAtChest(game));
        }

        boolean hasMoved(Adventure game) {
            return game.stage != stage || !place.equals(Optional.of(game.area().party()));
        }

        boolean wasOnTheMap() {
            return phase == Phase.MAP || phase == Phase.ERRANDS;
        }
    }

    @Inject
    SharedHandovers(Content content, Encounters encounters) {
        super(encounters);
        this.advisor = new PurchaseAdvisor(content, any -> true);
    }

    @Override
    public void afterStart(Adventure game) {
        super.afterStart(game);
        if (game.phase() == Phase.MAP) {
            callOthers(game);
        }
    }

    @Override
    public void take(Adventure game, Command command, Log log) {
        Before before = Before.of(game);
        if (isLeadersChoice(game, command)) { // The others would otherwise read only what came of it.
            log.say(
                    Style.STRONG,
                    () -> Players.name(game.players().leader()) + ": "
                            + command.label().get() + ".");
        }
        super.take(game, command, log);
        if (UNSETTLED.contains(game.phase())) {
            return;
        }
        Players players = game.players();
        boolean moved = before.hasMoved(game);
        if (players.leader() != before.leader()) {
            log.say(Style.INFO, () -> "The lead passes to " + Players.name(players.leader()) + ".");
        }
        if (moved || (!before.wasOnTheMap() && game.phase() != before.phase())) {
            players.consent().forgetRefusals();
        }
        if (game.phase() == Phase.MAP && isAStop(before, game)) {
            callOthers(game);
        }
    }

    /** Whether the party has just come back to the map, come to a market or opened a chest. */
    private static boolean isAStop(Before before, Adventure game) {
        return !before.wasOnTheMap()
                || (before.hasMoved(game) ? game.atMarket() : before.atChest() && !isAtChest(game));
    }

    private static boolean isAtChest(AdventureView game) {
        return SiteAction.here(game).contains(SiteAction.OPEN);
    }

    private void callOthers(Adventure game) {
        Players players = game.players();
        players.others(players.leader()).stream()
                .filter(seat ->
                        game.atMarket() || players.heroesOf(seat).stream().anyMatch(hero -> hasErrand(game, hero)))
                .forEach(players::call);
    }

    private boolean hasErrand(AdventureView game, HeroView hero) {
        return hero.inventory().potions().stream().anyMatch(potion -> isWorthDrinking(hero, potion))
                || hero.inventory().spares().stream().anyMatch(gear -> advisor.improves(hero, gear, game.market()));
    }

    /** None of it would be wasted, or it would restore half of the hero's health. */
    private static boolean isWorthDrinking(HeroView hero, Potion potion) {
        return potion.effects().isEmpty()
                && potion.stats().stream()
                        .anyMatch(stat -> hero.gainFrom(potion, stat) == potion.amount()
                                || (stat == Stat.HEALTH && 2 * hero.gainFrom(potion, stat) >= hero.maxHealth()));
    }

    /** Whether a command decides for the whole party, on the map or at an event. */
    private static boolean isLeadersChoice(AdventureView game, Command command) {
        return game.phase() == Phase.EVENT || (game.phase() == Phase.MAP && !AvailableCommands.isErrand(command));
    }
}
