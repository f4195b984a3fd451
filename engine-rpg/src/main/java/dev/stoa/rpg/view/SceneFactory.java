package dev.stoa.rpg.view;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterView;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** Picks the scene for the moment, and adds the pages that are free to look at. */
public final class SceneFactory {
    private static final int PAGE_WIDTH = 74;

    private final PartyScene party;
    private final MapScene map;
    private final FightScene fight;
    private final PerkScene perks;
    private final CharacterSheets sheets;
    private final Bestiary bestiary;
    private final RelicScene relics;
    private final EventScene events;
    private final VoteScene votes;
    private final EndingScene ending;
    private final JournalPage journal;

    @Inject
    SceneFactory(
            PartyScene party,
            MapScene map,
            FightScene fight,
            PerkScene perks,
            RelicScene relics,
            EventScene events,
            VoteScene votes,
            EndingScene ending,
            CharacterSheets sheets,
            JournalPage journal,
            Bestiary bestiary) {
        this.relics = relics;
        this.events = events;
        this.votes = votes;
        this.ending = ending;
        this.journal = journal;
        this.party = party;
        this.map = map;
        this.fight = fight;
        this.perks = perks;
        this.sheets = sheets;
        this.bestiary = bestiary;
    }

    public Scene of(AdventureView game) {
        return switch (game.phase()) {
            case PARTY_SELECTION -> PlayersText.withMover(party.scene(game), game);
            case MAP, ERRANDS -> withPages(map.scene(game), game);
            case FIGHT -> withPages(fight.scene(game), game);
            case PERK_CHOICE -> withPages(perks.scene(game), game);
            case RELIC_CHOICE -> withPages(relics.scene(game), game);
            case EVENT -> withPages(events.scene(game), game);
            case VOTE -> withPages(votes.scene(game), game);
            case VICTORY, DEFEAT -> withJournal(ending.scene(game), game);
        };
    }

    private Scene withPages(Scene scene, AdventureView game) {
        MapGrid picture = new MapGrid(game);
        Scene paged = PlayersText.withMover(scene, game)
                .withPage(new Page('i', "inventory", sheets.party(game)))
                .withPage(new Page(
                        'm',
                        "map",
                        Split.rows(picture.grid(bestiary, false), picture.legend(PAGE_WIDTH), story(game))));
        List<? extends MonsterView> monsters = monstersInSight(game);
        return withJournal(
                monsters.isEmpty() ? paged : paged.withPage(new Page('v', "monsters", sheets.monsters(monsters))),
                game);
    }

    private Scene withJournal(Scene scene, AdventureView game) {
        return game.scenario().bestiary() || game.scenario().relicChoices() > 0
                ? scene.withPage(new Page('j', "journal", journal.page(game)))
                : scene;
    }

    /** A party that was given as an option never sees the party screen, so the opening is kept here too. */
    private static Text story(AdventureView game) {
        return MenuItems.lines(
                MenuItems.note(game.scenario().opening()), Text.of(game.stage().line(), Style.SPECIAL));
    }

    private List<? extends MonsterView> monstersInSight(AdventureView game) {
        if (game.phase() == AdventureView.Phase.FIGHT) {
            return game.fight().monsters();
        }
        return game.area().knownSites().stream()
                .sorted(Comparator.comparingInt(
                        site -> site.spot().stepsTo(game.area().party())))
                .flatMap(site -> site.foes().stream())
                .distinct()
                .map(bestiary::spawn)
                .toList();
    }
}
