package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.PartyCommands;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.game.RpgGame;
import java.util.Set;

/** A bot that plays any scenario by its habits. */
public final class RpgBot implements Bot {
    private final BotProfile profile;
    private final MapStrategy explorer;

    private RpgBot(BotProfile profile) {
        this.profile = profile;
        explorer = new MapStrategy(profile);
    }

    public static Bots bots() {
        Bots bots =
                Bots.of("tactician", new RpgBot(BotProfile.TACTICIAN)).and("brawler", new RpgBot(BotProfile.BRAWLER));
        for (Element element : Element.values()) {
            bots = bots.and("tactician-no-" + element.word(), new RpgBot(BotProfile.without(element)));
        }
        Set<Element> all = BotProfile.TACTICIAN.elements();
        return bots.and("tactician-no-guard", new RpgBot(new BotProfile(all, false, true, false)))
                .and("tactician-no-potions", new RpgBot(new BotProfile(all, true, false, false)));
    }

    @Override
    public String choose(Game game, Dice dice) {
        Adventure adventure = ((RpgGame) game).adventure();
        Command command =
                switch (adventure.phase()) {
                    case MUSTER -> new PartyCommands.Start();
                    case MAP -> explorer.choose(adventure, dice);
                    case FIGHT -> new FightStrategy(adventure, profile).choose();
                    case PROMOTION ->
                        new PerkEvaluator(adventure.promoted(), profile).choose(PerkCommands.choices(adventure));
                    case VICTORY, DEFEAT -> throw new IllegalStateException("The game is over.");
                };
        return command.id(adventure);
    }
}
