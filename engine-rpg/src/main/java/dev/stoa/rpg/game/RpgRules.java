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
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.view.SceneFactory;
import java.util.List;

/** Starts adventures, on the party screen unless a party was given. */
public record RpgRules(
        AdventureFactory factory,
        AvailableCommands commands,
        Handovers handovers,
        SceneFactory scenes,
        CombatRules combat,
        List<HeroKind> party)
        implements Rules {
    @Override
    public Game start(Dice dice) {
        Adventure adventure = factory.start(party, dice);
        handovers.afterStart(adventure);
        return new RpgGame(adventure, this);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new RpgGame(factory.restore(saved, dice), this);
    }

    @Override
    public Profile nextProfile(Profile profile, Game ended, List<Integer> people) {
        AdventureView game = ((RpgGame) ended).adventure();
        PlayerRecord before = PlayerRecord.of(profile);
        PlayerRecord after = before.with(game.journal())
                .withOpenTier(game.opensNextTier() ? game.tier().number() + 1 : 0);
        return after.equals(before) ? profile : after.toProfile();
    }
}
