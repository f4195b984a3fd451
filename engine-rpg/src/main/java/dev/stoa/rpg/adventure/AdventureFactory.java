package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.party.Roster;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.World;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes adventures, and turns them into snapshots and back. */
public record AdventureFactory(
        Setup setup,
        World world,
        Roster roster,
        GoodsCatalog catalog,
        Combat combat,
        Mechanics.InScenario mechanics,
        PlayerCommands playerCommands) {
    @Inject
    public AdventureFactory {}

    /** It starts on the party screen. */
    public Adventure create(Dice dice) {
        return new Adventure(setup, world, catalog, new Mechanics(mechanics), dice);
    }

    public SavedAdventure save(Adventure game) {
        List<Record> own = new ArrayList<>(List.of(new SavedAdventure.PartyNotes(game.extraLives, game.order)));
        game.mechanics().builtIn().forEach(mechanic -> own.add(mechanic.stateIn(game)));

        return new SavedAdventure(
                game.heroes.stream().map(hero -> hero.save(catalog)).toList(),
                game.stage,
                Optional.ofNullable(game.area).map(Area::save),
                Optional.ofNullable(game.fight).map(Fight::save),
                Optional.ofNullable(game.lairSpot),
                List.copyOf(game.offers),
                game.statistics,
                SavedJournal.of(own),
                game.players().save(),
                game.mechanics().addedStates());
    }

    public Adventure restore(SavedAdventure saved, Dice dice) {
        Adventure game = create(dice);
        saved.heroes().forEach(hero -> game.heroes.add(roster.restore(hero)));
        if (saved.stage() >= game.stageCount()
                || (saved.area().isPresent() && game.heroes.size() < setup.players())
                || saved.offers().stream().anyMatch(offer -> game.hero(offer.hero()) == null)) {
            throw new IllegalArgumentException("The saved party does not fit its scenario.");
        }
        game.stage = saved.stage();
        game.area = saved.area().map(Area::restore).orElse(null);
        if (game.area != null) {
            game.purses().pool(game.heroes);
            restoreMechanics(saved, game);
        }
        game.fight = saved.fight()
                .map(fight ->
                        combat.restore(fight, game.heroes(), game.mechanics().added()))
                .orElse(null);
        game.lairSpot = saved.lair().orElse(null);
        game.offers.addAll(saved.offers());
        game.statistics = saved.tally();
        saved.players().ifPresent(game.players()::restore);
        if (game.phase() == AdventureView.Phase.VOTE) {
            playerCommands.requested(game); // Throws unless the save's request can be carried out.
        }
        return game;
    }

    private static void restoreMechanics(SavedAdventure saved, Adventure game) {
        SavedAdventure.PartyNotes notes = SavedJournal.read(saved.journal(), SavedAdventure.PartyNotes.class);
        game.extraLives = notes.lives();
        game.order = notes.order();
        for (BuiltInMechanic<?> mechanic : game.mechanics().builtIn()) {
            game.setMechanicState(
                    SavedJournal.read(saved.journal(), mechanic.initialState().getClass()));
            mechanic.restored(game);
        }
        for (MechanicSlot<?> slot : game.mechanics().added()) {
            try {
                Optional.ofNullable(saved.mechanics().get(slot.id()))
                        .ifPresent(state ->
                                slot.set(Mapper.read(state, slot.state().getClass())));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "The state of the mechanic '" + slot.id() + "' does not fit. " + e.getMessage(), e);
            }
        }
    }
}
