package dev.stoa.rpg;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Provides;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.content.FlawException;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.adventure.Mechanics;
import dev.stoa.rpg.adventure.MonstersMet;
import dev.stoa.rpg.adventure.WaterSupply;
import dev.stoa.rpg.bot.GridStrategy;
import dev.stoa.rpg.bot.MapStrategy;
import dev.stoa.rpg.bot.RegionStrategy;
import dev.stoa.rpg.combat.Targeting;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.mechanics.events.EventModule;
import dev.stoa.rpg.mechanics.events.Events;
import dev.stoa.rpg.mechanics.relics.RelicModule;
import dev.stoa.rpg.mechanics.relics.RelicShop;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.mechanics.road.RoadStatistics;
import dev.stoa.rpg.mechanics.road.RoadStrategy;
import dev.stoa.rpg.mechanics.road.RoadStyle;
import dev.stoa.rpg.mechanics.water.Water;
import dev.stoa.rpg.mechanics.water.WaterModule;
import dev.stoa.rpg.party.Purses;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.spi.MonsterBehaviour;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.view.GridStyle;
import dev.stoa.rpg.view.MapStyle;
import dev.stoa.rpg.view.RegionStyle;
import dev.stoa.rpg.world.GridWorld;
import dev.stoa.rpg.world.RegionWorld;
import dev.stoa.rpg.world.RoadWorld;
import dev.stoa.rpg.world.World;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns the fields of the chosen scenario into its strategies and its mechanics. */
final class ScenarioModule extends AbstractModule {
    /** A kind of world, with how it is shown and how bots cross it. */
    private record WorldKind(
            Class<? extends World> world, Class<? extends MapStyle> style, Class<? extends MapStrategy> strategy) {
        static WorldKind of(Scenario scenario) {
            return switch (scenario.world()) {
                case GRID -> new WorldKind(GridWorld.class, GridStyle.class, GridStrategy.class);
                case REGIONS ->
                    scenario.road().isPresent()
                            ? new WorldKind(RoadWorld.class, RoadStyle.class, RoadStrategy.class)
                            : new WorldKind(RegionWorld.class, RegionStyle.class, RegionStrategy.class);
            };
        }
    }

    /** The game's own mechanics in their order, each with the fields that stand for it. Relics can leave marks, which are the events' to keep. */
    private static final List<Map.Entry<String, Predicate<Scenario>>> OWN_MECHANICS = List.of(
            Map.entry(Water.ID, scenario -> scenario.road().isPresent()),
            Map.entry(Relics.ID, ScenarioModule::hasFinds),
            Map.entry(RelicShop.ID, scenario -> scenario.road()
                    .filter(road -> road.relics() > 0)
                    .isPresent()),
            Map.entry(Events.ID, ScenarioModule::hasFinds),
            Map.entry(RoadStatistics.ID, scenario -> scenario.road().isPresent()),
            Map.entry(MonstersMet.ID, Scenario::bestiary));

    private static boolean hasFinds(Scenario scenario) {
        return scenario.road().isPresent() || scenario.relicChoices() > 0;
    }

    @Override
    protected void configure() {
        install(new WaterModule());
        install(new RelicModule());
        install(new EventModule());
        RpgBinder.mechanics(binder()).addBinding(RoadStatistics.ID).to(RoadStatistics.class);
        RpgBinder.mechanics(binder()).addBinding(MonstersMet.ID).to(MonstersMet.class);
    }

    @Provides
    @Singleton
    World world(Scenario scenario, Injector injector) {
        return injector.getInstance(WorldKind.of(scenario).world());
    }

    @Provides
    @Singleton
    MapStyle style(Scenario scenario, Injector injector) {
        return injector.getInstance(WorldKind.of(scenario).style());
    }

    @Provides
    @Singleton
    MapStrategy strategy(Scenario scenario, Injector injector) {
        return injector.getInstance(WorldKind.of(scenario).strategy());
    }

    @Provides
    Purses purses(Scenario scenario) {
        return scenario.sharedBag() ? Purses.SHARED : Purses.SEPARATE;
    }

    @Provides
    WaterSupply water(Scenario scenario, Provider<Water> water) {
        return scenario.road().isPresent() ? water.get() : WaterSupply.NONE;
    }

    @Provides
    Targeting targeting(Scenario scenario) {
        return switch (scenario.targeting()) {
            case PAIRED -> Targeting.PAIRED;
            case FREE -> Targeting.FREE;
        };
    }

    @Provides
    @Singleton
    MonsterBehaviour behaviour(Scenario scenario, Content content, Map<String, Provider<MonsterBehaviour>> bound) {
        requireBound(bound.keySet(), "behaviour", each -> List.of(each.monsters()), content);
        return Objects.requireNonNull(bound.get(scenario.monsters())).get();
    }

    @Provides
    @Singleton
    DamageFormula formula(Scenario scenario, Content content, Map<String, Provider<DamageFormula>> bound) {
        requireBound(bound.keySet(), "formula", each -> List.of(each.formula()), content);
        return Objects.requireNonNull(bound.get(scenario.formula())).get();
    }

    @Provides
    @Singleton
    Mechanics.InScenario mechanics(Scenario scenario, Content content, Map<String, Provider<Mechanic<?>>> bound) {
        Set<String> added = new TreeSet<>(bound.keySet());
        OWN_MECHANICS.forEach(own -> added.remove(own.getKey()));
        requireBound(added, "mechanic", Scenario::addedMechanics, content);
        Map<String, Mechanic<?>> byId = new LinkedHashMap<>();
        Stream.concat(
                        OWN_MECHANICS.stream()
                                .filter(own -> own.getValue().test(scenario))
                                .map(Map.Entry::getKey),
                        scenario.addedMechanics().stream())
                .forEach(
                        id -> byId.put(id, Objects.requireNonNull(bound.get(id)).get()));
        return new Mechanics.InScenario(byId);
    }

    /** Every scenario is looked at, so that a check finds a wrong name without playing each. */
    private static void requireBound(
            Set<String> bound, String noun, Function<Scenario, List<String>> names, Content content) {
        for (Scenario scenario : content.all(Scenario.class)) {
            for (String wanted : names.apply(scenario)) {
                if (!bound.contains(wanted)) {
                    throw new FlawException(Flaw.in(
                            scenario,
                            "The scenario '" + scenario.id() + "' names the " + noun + " '" + wanted
                                    + "', which neither the game nor an extension has"
                                    + Spelling.choices(wanted, bound)));
                }
            }
        }
    }
}
