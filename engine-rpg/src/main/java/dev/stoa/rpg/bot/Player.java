package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.game.RpgGame;
import dev.stoa.rpg.play.Adventure;
import dev.stoa.rpg.play.Command;
import dev.stoa.rpg.play.Muster;
import dev.stoa.rpg.play.Promotion;
import java.util.Set;

/** A bot that plays any scenario by its habits. */
public final class Player implements Bot {
    private final Habits habits;
    private final Explorer explorer;

    private Player(Habits habits) {
        this.habits = habits;
        explorer = new Explorer(habits);
    }

    public static Bots bots() {
        Bots bots = Bots.of("tactician", new Player(Habits.TACTICIAN)).and("brawler", new Player(Habits.BRAWLER));
        for (Element element : Element.values()) {
            bots = bots.and("tactician-no-" + element.word(), new Player(Habits.without(element)));
        }
        Set<Element> all = Habits.TACTICIAN.elements();
        return bots.and("tactician-no-guard", new Player(new Habits(all, false, true, false)))
                .and("tactician-no-potions", new Player(new Habits(all, true, false, false)));
    }

    @Override
    public String choose(Game game, Dice dice) {
        Adventure adventure = ((RpgGame) game).adventure();
        Command command =
                switch (adventure.phase()) {
                    case MUSTER -> new Muster.Start();
                    case MAP -> explorer.choose(adventure, dice);
                    case FIGHT -> new Tactics(adventure, habits).choose();
                    case PROMOTION -> new PerkTaste(adventure.promoted(), habits).choose(Promotion.choices(adventure));
                    case VICTORY, DEFEAT -> throw new IllegalStateException("The game is over.");
                };
        return command.id(adventure);
    }
}
