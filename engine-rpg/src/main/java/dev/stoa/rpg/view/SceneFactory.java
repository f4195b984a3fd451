package dev.stoa.rpg.view;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Picks the scene for the moment, and adds the pages that are free to look at. */
public final class SceneFactory {
    private static final int PAGE_WIDTH = 74;

    private final PartyScene party;
    private final MapScene map;
    private final FightScene fight;
    private final PerkScene perks;
    private final VoteScene votes;
    private final EndingScene ending;
    private final CharacterSheets sheets;
    private final JournalPage journal;

    @Inject
    SceneFactory(
            PartyScene party,
            MapScene map,
            FightScene fight,
            PerkScene perks,
            VoteScene votes,
            EndingScene ending,
            CharacterSheets sheets,
            JournalPage journal) {
        this.party = party;
        this.map = map;
        this.fight = fight;
        this.perks = perks;
        this.votes = votes;
        this.ending = ending;
        this.sheets = sheets;
        this.journal = journal;
    }

    /** Pages and the large body are made only if somebody looks. By then the game may have moved on, so they read the {@code copy}. */
    public Scene of(AdventureView game, Supplier<AdventureView> copy) {
        return switch (game.phase()) {
            case PARTY_SELECTION -> PlayersText.withMover(party.scene(game), game);
            case MAP, ERRANDS ->
                withPages(map.scene(game), game, copy).withLazyLargeBody(() -> map.largeBody(copy.get()));
            case FIGHT -> withPages(fight.scene(game), game, copy).withLazyLargeBody(() -> fight.largeBody(copy.get()));
            case PERK_CHOICE -> withPages(perks.scene(game), game, copy);
            case RELIC_CHOICE, EVENT ->
                withPages(
                        map.mechanics()
                                .first(game, screens -> screens.scene(game))
                                .orElseThrow(),
                        game,
                        copy);
            case VOTE -> withPages(votes.scene(game), game, copy);
            case VICTORY, DEFEAT -> withRecords(ending.scene(game), game, copy);
        };
    }

    private Scene withPages(Scene scene, AdventureView game, Supplier<AdventureView> copy) {
        Scene paged = PlayersText.withMover(scene, game)
                .withLazyPage('i', "inventory", () -> sheets.party(copy.get()))
                .withLazyPage('m', "map", () -> mapPage(copy.get()));
        boolean monsters = game.phase() == AdventureView.Phase.FIGHT
                || game.area().knownSites().stream().anyMatch(Site::hostile);
        return withRecords(
                monsters
                        ? paged.withLazyPage(
                                'v',
                                "monsters",
                                () -> sheets.monsters(
                                        monstersInSight(copy.get()),
                                        copy.get().mechanics().rulings()))
                        : paged,
                game,
                copy);
    }

    /** Adds the journal, and the pages of mechanics. */
    private Scene withRecords(Scene scene, AdventureView game, Supplier<AdventureView> copy) {
        Scene paged = journal.exists() ? scene.withLazyPage('j', "journal", () -> journal.page(copy.get())) : scene;
        for (Page page : ActiveScreens.pages(game)) {
            paged = paged.withPage(page);
        }
        return paged;
    }

    /** A party that was given as an option never sees the party screen, so the opening is kept here too. */
    private View mapPage(AdventureView game) {
        MapGrid picture = new MapGrid(game, map.style());
        return Split.rows(
                picture.grid(),
                picture.legend(PAGE_WIDTH),
                MenuItems.lines(
                        MenuItems.note(game.scenario().opening()),
                        Text.of(game.stage().line(), Style.SPECIAL)));
    }

    private static List<? extends MonsterView> monstersInSight(AdventureView game) {
        if (game.phase() == AdventureView.Phase.FIGHT) {
            return game.fight().monsters();
        }
        return game.area().knownSites().stream()
                .sorted(Comparator.comparingInt(
                        site -> site.spot().stepsTo(game.area().party())))
                .flatMap(site -> site.foes().stream())
                .distinct()
                .map(game.setup().combat().bestiary()::spawn)
                .toList();
    }
}
