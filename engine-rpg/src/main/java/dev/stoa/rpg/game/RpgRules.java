package dev.stoa.rpg.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.PartyCommands;
import dev.stoa.rpg.adventure.SavedAdventure;
import dev.stoa.rpg.adventure.Setting;
import dev.stoa.rpg.content.HeroKind;
import java.util.List;

/** Starts adventures, on the party screen unless a party was given. */
public final class RpgRules implements Rules {
    private final Setting setting;
    private final List<HeroKind> party;

    public RpgRules(Setting setting, List<HeroKind> party) {
        this.setting = setting;
        this.party = List.copyOf(party);
    }

    @Override
    public Game start(Dice dice) {
        Adventure adventure = new Adventure(setting, dice);
        if (!party.isEmpty()) {
            PartyCommands.setOut(
                    adventure, party.stream().map(setting.roster()::recruit).toList());
        }
        return new RpgGame(adventure);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new RpgGame(
                saved.as(SavedAdventure.VERSION, SavedAdventure.class).restore(setting, dice));
    }
}
