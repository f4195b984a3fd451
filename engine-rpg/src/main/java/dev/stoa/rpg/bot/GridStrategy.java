package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import jakarta.inject.Inject;

/** Plays a grid between fights: it shops at the markets that it comes by, drinks and wanders. */
public record GridStrategy(Errands errands) implements MapStrategy {
    /** A percentage of a hero's health. */
    private static final int WEARY = 50;

    @Inject
    public GridStrategy {}

    @Override
    public Command choose(AdventureView game, BotProfile profile, Dice dice) {
        Command purchase = game.atMarket() ? errands.trade(game, profile) : null;
        return purchase != null ? purchase : drinkOrWander(game, profile, WEARY, dice);
    }

    @Override
    public Command byTheBook(AdventureView game, Dice dice) {
        return drinkOrWander(game, BotProfile.TACTICIAN, NearestSite.WEARY, dice);
    }

    private Command drinkOrWander(AdventureView game, BotProfile profile, int below, Dice dice) {
        Command drink = errands.drink(game, profile, below);
        return drink != null ? drink : errands.wander(game, dice);
    }
}
