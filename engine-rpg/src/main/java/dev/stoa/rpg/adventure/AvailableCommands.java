package dev.stoa.rpg.adventure;

import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The commands of each phase, in the order in which they are listed. */
public record AvailableCommands(
        PartyCommands party,
        PerkCommands perks,
        FightCommands fight,
        MovementCommands movement,
        MarketCommands market,
        InventoryCommands inventory,
        GoodsCatalog catalog) {
    @Inject
    public AvailableCommands {}

    public List<Command> list(AdventureView game) {
        return groups(game, good -> true).stream()
                .flatMap(group -> group.apply(game).stream())
                .toList();
    }

    /** Searches the list. For speed it stops at the group that has the id, and leaves out goods that the id does not name. */
    public Optional<Command> find(AdventureView game, String id) {
        for (Function<AdventureView, List<Command>> group : groups(game, good -> id.contains(catalog.key(good)))) {
            for (Command command : group.apply(game)) {
                if (command.id().equals(id)) {
                    return Optional.of(command);
                }
            }
        }
        return Optional.empty();
    }

    private List<Function<AdventureView, List<Command>>> groups(AdventureView game, Predicate<Good> goods) {
        return switch (game.phase()) {
            case PARTY_SELECTION -> List.of(party::list);
            case PERK_CHOICE -> List.of(perks::list);
            case FIGHT -> List.of(fight::attacks, view -> fight.spells(view, goods), fight::others, inventory::list);
            case MAP ->
                List.of(
                        movement::steps,
                        movement::journeys,
                        SiteAction::list,
                        view -> market.list(view, goods),
                        inventory::list);
            case VICTORY, DEFEAT -> List.of();
        };
    }
}
