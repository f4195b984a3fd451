package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.MonsterPool;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One open grid without end, where each hero may be set upon by a monster of their own level. */
public final class GridWorld implements World {
    private final GridGenerator generator;
    private final MonsterPool pool;
    private final Scenario scenario;
    private final Scale difficulty;
    private final int ambush;
    private final List<Stage> stages;

    @Inject
    public GridWorld(
            GridGenerator generator,
            Bestiary bestiary,
            GoodsCatalog catalog,
            Scenario scenario,
            Rulebook rules,
            Difficulty difficulty) {
        this.generator = generator;
        this.scenario = scenario;
        this.difficulty = difficulty.scale();
        pool = new MonsterPool(bestiary.common());
        ambush = rules.ambush();
        stages = List.of(new Stage(scenario.name(), "", new Market(catalog.goods(), rules), Scenery.PLAIN));
    }

    @Override
    public List<Stage> stages() {
        return stages;
    }

    @Override
    public Area create(int stage, int heroes, Predicate<Event> eventIsDue, Dice dice) {
        return generator.make(dice);
    }

    @Override
    public void look(Area area) {
        // A grid has no fog.
    }

    @Override
    public List<MonsterSpawn> ambush(List<Hero> party, Dice dice, Log log) {
        if (!dice.chance(ambush)) {
            log.say(Style.MUTED, () -> "A quiet checkpoint: time to change gear or drink.");
            return List.of();
        }
        Scale scale = scale(0, party.size());
        List<MonsterSpawn> spawns = new ArrayList<>(party.size());
        for (Hero hero : party) {
            spawns.add(new MonsterSpawn(dice.pick(pool.nearest(hero.level())).id(), hero.level(), scale, 0));
        }
        return spawns;
    }

    @Override
    public Optional<Navigation> navigation() {
        return Optional.empty();
    }

    @Override
    public Scale scale(int stage, int heroes) {
        return difficulty.times(scenario.scaleFor(heroes));
    }
}
