package dev.stoa.rpg.game;

import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.ExtensionView;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.MoveView;
import dev.stoa.rpg.spi.RpgView;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An adventure as a program reads it: what the screens show, by id. A bot in Java has {@link RpgView}, which can also forecast.
 *
 * @param water only where steps spend it
 * @param acting the place in {@code heroes} of the hero whose turn it is in a fight
 * @param map nothing until the party has set out
 * @param mechanics the states of the mechanics of extensions, by id
 */
record RpgObservation(
        AdventureView.Phase phase,
        int stage,
        int lives,
        long money,
        Optional<Integer> water,
        List<String> relics,
        List<HeroState> heroes,
        Optional<Integer> acting,
        List<MonsterState> monsters,
        Optional<KnownMap> map,
        @OmitEmpty Map<String, Value> mechanics) {
    /** A hero, with the ids of their conditions and perks, of the gear that they wear, and of all else that they carry. */
    record HeroState(
            String id,
            String heroClass,
            boolean own,
            int level,
            int health,
            int maxHealth,
            int magic,
            int maxMagic,
            List<String> conditions,
            List<String> perks,
            List<String> worn,
            List<String> carried) {}

    /** A monster, in the order of the targets in actions. One that has fallen, or will lose its turn, has no next move. */
    record MonsterState(
            String id, int level, int health, int maxHealth, List<String> conditions, Optional<String> nextMove) {}

    /** The region: {@code #} is blocked, a dot is open, {@code M} is a market, and {@code ?} has not been seen. */
    record KnownMap(List<String> rows, Spot party, List<KnownSite> sites) {}

    record KnownSite(Site.Kind kind, Spot spot, int level, boolean visited, List<String> foes) {}

    static RpgObservation of(AdventureView game, int seat) {
        boolean fighting = game.phase() == AdventureView.Phase.FIGHT;
        boolean setOut = game.phase() != AdventureView.Phase.PARTY_SELECTION;
        return new RpgObservation(
                game.phase(),
                game.stageNumber(),
                game.livesLeft(),
                game.money(),
                game.setup().water().left(game).stream().boxed().findFirst(),
                Relics.in(game).relics(),
                game.heroes().stream()
                        .map(hero -> hero(hero, game.players().heroesOf(seat).contains(hero)))
                        .toList(),
                fighting ? Optional.of(game.heroes().indexOf(game.fight().hero())) : Optional.empty(),
                fighting
                        ? game.fight().monsters().stream()
                                .map(monster -> monster(monster, new ExtensionView(game)))
                                .toList()
                        : List.of(),
                setOut ? Optional.of(map(game.area())) : Optional.empty(),
                game.mechanics().addedStates());
    }

    private static HeroState hero(HeroView hero, boolean own) {
        return new HeroState(
                hero.id(),
                hero.heroClass().id(),
                own,
                hero.level(),
                hero.health(),
                hero.maxHealth(),
                hero.magic(),
                hero.maxMagic(),
                conditions(hero),
                hero.perks().stream().map(Perk::id).toList(),
                hero.inventory().equipment().all().stream().map(Good::id).toList(),
                hero.inventory().carried().stream().map(Good::id).toList());
    }

    private static MonsterState monster(MonsterView monster, RpgView game) {
        return new MonsterState(
                monster.id(),
                monster.level(),
                monster.health(),
                monster.maxHealth(),
                conditions(monster),
                game.nextMove(monster).map(MoveView::id));
    }

    private static List<String> conditions(FighterView fighter) {
        return fighter.conditions().active().stream()
                .map(each -> each.condition().id())
                .toList();
    }

    private static KnownMap map(AreaView area) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < area.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < area.width(); x++) {
                Spot spot = new Spot(x, y);
                row.append(area.seen(spot) ? area.knownTerrain(spot).sign() : '?');
            }
            rows.add(row.toString());
        }
        return new KnownMap(
                rows,
                area.party(),
                area.knownSites().stream()
                        .map(site -> new KnownSite(
                                site.kind(),
                                site.spot(),
                                site.level(),
                                site.visited(),
                                site.foes().stream().map(MonsterSpawn::monster).toList()))
                        .toList());
    }
}
