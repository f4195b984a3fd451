package dev.stoa.rpg.adventure;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the commands of the moment, and finds one by its id without listing the rest. */
public final class AvailableCommands {
    private AvailableCommands() {}

    public static List<Command> list(Adventure game) {
        List<Command> commands = new ArrayList<>();
        switch (game.phase()) {
            case MUSTER -> PartyCommands.list(game, commands);
            case PROMOTION -> PerkCommands.list(game, commands);
            case FIGHT -> {
                FightCommands.list(game, commands);
                InventoryCommands.list(game.fight().hero(), commands);
            }
            case MAP -> {
                MovementCommands.list(game, commands);
                SiteCommands.list(game, commands);
                MarketCommands.list(game, commands);
                game.heroes().forEach(hero -> InventoryCommands.list(hero, commands));
            }
            case VICTORY, DEFEAT -> {}
        }
        return commands;
    }

    /** Gives null for an id that {@link #list} would not hold. */
    public static @Nullable Command find(Adventure game, String id) {
        int colon = id.indexOf(':');
        if (colon == id.length() - 1) {
            return null;
        }
        String verb = colon < 0 ? id : id.substring(0, colon);
        String object = colon < 0 ? "" : id.substring(colon + 1);
        return switch (game.phase()) {
            case MUSTER -> PartyCommands.find(game, verb, object);
            case PROMOTION -> PerkCommands.find(game, verb, object);
            case FIGHT -> inFight(game, verb, object);
            case MAP -> onMap(game, verb, object);
            case VICTORY, DEFEAT -> null;
        };
    }

    private static @Nullable Command inFight(Adventure game, String verb, String object) {
        Command command = FightCommands.find(game, verb, object);
        if (command != null) {
            return command;
        }
        Holding holding = Holding.parse(game, object);
        return holding != null && holding.hero().equals(game.fight().hero())
                ? InventoryCommands.find(verb, holding)
                : null;
    }

    private static @Nullable Command onMap(Adventure game, String verb, String object) {
        return switch (verb) {
            case "move", "explore", "travel" -> MovementCommands.find(game, verb, object);
            case "buy", "sell", "sell-spares", "buy-advised" -> MarketCommands.find(game, verb, object);
            case "equip", "unequip", "drink" -> {
                Holding holding = Holding.parse(game, object);
                yield holding == null ? null : InventoryCommands.find(verb, holding);
            }
            default -> object.isEmpty() ? SiteCommands.find(game, verb) : null;
        };
    }
}
