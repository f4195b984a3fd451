package dev.stoa.rpg.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureFactory;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.AvailableCommands;
import dev.stoa.rpg.adventure.Handovers;
import dev.stoa.rpg.adventure.MonstersMet;
import dev.stoa.rpg.adventure.Opening;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.adventure.SavedAdventure;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.view.SceneFactory;
import jakarta.inject.Inject;
import java.util.List;

/** Starts adventures, and keeps the player's profile. */
public record RpgRules(
        AdventureFactory factory, AvailableCommands commands, Handovers handovers, SceneFactory scenes, Opening opening)
        implements Rules {
    @Inject
    public RpgRules {}

    @Override
    public Game start(Dice dice) {
        Adventure adventure = factory.create(dice);
        opening.play(adventure);

        handovers.afterStart(adventure);
        return new RpgGame(adventure, this);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new RpgGame(factory.restore(saved.as(SavedAdventure.VERSION, SavedAdventure.class), dice), this);
    }

    @Override
    public Profile nextProfile(Profile profile, Game ended, List<Integer> people) {
        AdventureView game = ((RpgGame) ended).adventure();
        PlayerRecord before = PlayerRecord.of(profile);
        PlayerRecord after = before.with(MonstersMet.in(game), Relics.in(game).relicsSeen())
                .withOpenTier(game.opensNextTier() ? game.tier().number() + 1 : 0);
        return after.equals(before) ? profile : after.toProfile();
    }
}
