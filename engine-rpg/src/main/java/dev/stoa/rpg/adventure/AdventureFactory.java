package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Snapshot;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.party.Roster;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.World;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Starts adventures, and turns them into snapshots and back. */
public final class AdventureFactory {
    private final Setup setup;
    private final World world;
    private final Roster roster;
    private final GoodsCatalog catalog;
    private final Combat combat;
    private final Content content;
    private final RelicCommands relics;
    private final PlayerCommands playerCommands;

    @Inject
    AdventureFactory(
            Setup setup,
            World world,
            Roster roster,
            GoodsCatalog catalog,
            Combat combat,
            Content content,
            RelicCommands relics,
            PlayerCommands playerCommands) {
        this.playerCommands = playerCommands;
        this.setup = setup;
        this.world = world;
        this.roster = roster;
        this.catalog = catalog;
        this.combat = combat;
        this.content = content;
        this.relics = relics;
    }

    /** Without a party, it starts on the party screen. */
    public Adventure start(List<HeroKind> party, Dice dice) {
        Adventure game = new Adventure(setup, world, catalog, content, dice);
        if (!party.isEmpty()) {
            game.setOut(party.stream().map(roster::recruit).toList());
            relics.setOut(game, Log.silent());
        }
        return game;
    }

    public Snapshot snapshot(Adventure game) {
        return Snapshot.of(
                SavedAdventure.VERSION,
                new SavedAdventure(
                        game.heroes.stream().map(hero -> hero.save(catalog)).toList(),
                        game.stage,
                        Optional.ofNullable(game.area).map(Area::save),
                        Optional.ofNullable(game.fight).map(Fight::save),
                        Optional.ofNullable(game.lairSpot),
                        List.copyOf(game.offers),
                        game.statistics,
                        game.journal.save(),
                        game.players().save()));
    }

    public Adventure restore(Snapshot snapshot, Dice dice) {
        SavedAdventure saved = snapshot.as(SavedAdventure.VERSION, SavedAdventure.class);
        Adventure game = start(List.of(), dice);
        saved.heroes().forEach(hero -> game.heroes.add(roster.restore(hero)));
        if (saved.stage() >= game.stageCount()
                || (saved.area().isPresent() && game.heroes.size() < setup.players())
                || saved.offers().stream().anyMatch(offer -> game.hero(offer.hero()) == null)) {
            throw new IllegalArgumentException("The saved party does not fit its scenario.");
        }
        game.stage = saved.stage();
        game.area = saved.area().map(Area::restore).orElse(null);
        saved.journal().ifPresent(journal -> game.journal.restore(journal, content));
        if (game.journal.atEvent
                && (game.area == null
                        || Optional.ofNullable(game.here())
                                .filter(Site::isEvent)
                                .isEmpty())) {
            throw new IllegalArgumentException("The saved event is not on the map.");
        }
        if (game.area != null) {
            game.unite();
        }
        game.fight =
                saved.fight().map(fight -> combat.restore(fight, game.heroes())).orElse(null);
        game.lairSpot = saved.lair().orElse(null);
        game.offers.addAll(saved.offers());
        game.statistics = saved.tally();
        saved.players().ifPresent(game.players()::restore);
        if (game.phase() == AdventureView.Phase.VOTE) {
            playerCommands.requested(game); // Throws unless the save's request can be carried out.
        }
        return game;
    }
}
