package dev.stoa.rpg.monsters;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.spi.MonsterBehaviour;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Every monster of the content, ready to be met at any level. */
@Singleton
public final class Bestiary {
    private final Map<String, Species> byId = new HashMap<>();
    private final List<MonsterKind> common;
    private final Set<String> bosses;
    private final Scale bossScale;
    private final int growth;
    private final Content content;

    @Inject
    public Bestiary(Content content, Rulebook rules, MonsterBehaviour behaviour, Scenario scenario) {
        Map<String, SecondPhase> phases = new HashMap<>();
        content.all(SecondPhase.class).stream()
                .filter(scenario::admits)
                .forEach(phase -> phases.put(phase.monster(), phase));
        for (MonsterKind kind : content.all(MonsterKind.class)) {
            byId.put(
                    kind.id(),
                    Species.of(kind, Optional.ofNullable(phases.get(kind.id())), content, behaviour.usesMoves()));
        }
        common = content.all(MonsterKind.class).stream()
                .filter(kind -> !kind.unique() && scenario.admits(kind))
                .toList();
        bosses = content.all(Region.class).stream()
                .flatMap(region -> Boss.allOf(region, content).stream())
                .map(Boss::monster)
                .collect(Collectors.toSet());
        bossScale = scenario.boss().orElse(Scale.NONE);
        growth = rules.monsterGrowth();
        this.content = content;
    }

    /** The monsters that may be met anywhere. */
    public List<MonsterKind> common() {
        return common;
    }

    /** A monster at its own level. */
    public MonsterSpawn foe(String id, Scale scale) {
        return new MonsterSpawn(id, species(id).kind().level(), scale, 0);
    }

    public Monster spawn(MonsterSpawn spawn) {
        Species species = species(spawn.monster());
        long wanted = size(spawn.level());
        long written = size(species.kind().level());
        IntUnaryOperator toLevel = figure -> Amounts.clamp(figure * wanted / written);
        boolean boss = isBoss(spawn.monster());
        Scale scale = boss ? spawn.scale().times(bossScale) : spawn.scale();
        int health = Amounts.percent(toLevel.applyAsInt(species.kind().health()), scale.health());
        Monster monster = new Monster(species, spawn, boss, health, scale.damage(), toLevel);
        affixOf(spawn).ifPresent(affix -> monster.conditions()
                .addTrait(affix, affix.affix().orElse(0)));
        return monster;
    }

    /** A common monster that a pack has also put at an exit is no boss. */
    public boolean isBoss(String monster) {
        return species(monster).kind().unique() && bosses.contains(monster);
    }

    public Optional<Condition> affixOf(MonsterSpawn spawn) {
        return spawn.affix().map(id -> content.get(Condition.class, id));
    }

    /** A monster's figures at a level, as a percentage of those at the first. */
    private long size(int level) {
        return 100 + (long) growth * (level - 1);
    }

    public Monster restore(Monster.Saved saved) {
        Monster monster = spawn(saved.foe());
        monster.restore(saved, content);
        return monster;
    }

    public Species species(String id) {
        Species species = byId.get(id);
        if (species == null) {
            throw new IllegalArgumentException("There is no monster '" + id + "'.");
        }
        return species;
    }

    /** What each hero would be paid at some rate for each level of some monsters. */
    public int reward(List<MonsterSpawn> spawns, int rate) {
        long total = 0;
        for (MonsterSpawn spawn : spawns) {
            total += (long) rate
                    * spawn.level()
                    * spawn.scale().reward()
                    * species(spawn.monster()).kind().reward();
        }
        return Amounts.clamp(total / (100 * 100));
    }
}
