package dev.stoa.rpg;

import com.google.inject.AbstractModule;
import com.google.inject.Provider;
import com.google.inject.Provides;
import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.Options;
import dev.stoa.rpg.adventure.AdventureFactory;
import dev.stoa.rpg.adventure.AvailableCommands;
import dev.stoa.rpg.bot.RpgBots;
import dev.stoa.rpg.combat.DamageFormula;
import dev.stoa.rpg.combat.StandardDamageFormula;
import dev.stoa.rpg.combat.Targeting;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.game.RpgRules;
import dev.stoa.rpg.monsters.MonsterBehaviour;
import dev.stoa.rpg.monsters.PatternBehaviour;
import dev.stoa.rpg.monsters.PlainBehaviour;
import dev.stoa.rpg.party.Roster;
import dev.stoa.rpg.view.SceneFactory;
import dev.stoa.rpg.world.GridGenerator;
import dev.stoa.rpg.world.GridWorld;
import dev.stoa.rpg.world.RegionWorld;
import dev.stoa.rpg.world.World;
import jakarta.inject.Singleton;
import java.util.List;

/** Wires one engine to the rules that the chosen scenario names. */
final class RpgModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(DamageFormula.class).to(StandardDamageFormula.class);
    }

    @Provides
    Scenario scenario(Options options, Content content) {
        return content.get(Scenario.class, options.text(RpgOptions.SCENARIO));
    }

    @Provides
    Rulebook rulebook(Scenario scenario, Content content) {
        return content.get(Rulebook.class, scenario.rulebook());
    }

    @Provides
    Difficulty difficulty(Options options, Content content) {
        return content.get(Difficulty.class, options.text(RpgOptions.DIFFICULTY));
    }

    @Provides
    GridGenerator.Size gridSize(Options options) {
        return new GridGenerator.Size(options.number(RpgOptions.WIDTH), options.number(RpgOptions.HEIGHT));
    }

    @Provides
    @Singleton
    World world(Scenario scenario, Provider<GridWorld> grid, Provider<RegionWorld> regions) {
        return switch (scenario.world()) {
            case GRID -> grid.get();
            case REGIONS -> regions.get();
        };
    }

    @Provides
    Targeting targeting(Scenario scenario) {
        return switch (scenario.targeting()) {
            case PAIRED -> Targeting.PAIRED;
            case FREE -> Targeting.FREE;
        };
    }

    @Provides
    MonsterBehaviour behaviour(Scenario scenario, Content content) {
        return switch (scenario.monsters()) {
            case PLAIN -> new PlainBehaviour();
            case PATTERNS -> new PatternBehaviour(content);
        };
    }

    @Provides
    Rules rules(
            AdventureFactory factory, AvailableCommands commands, SceneFactory scenes, Roster roster, Options options) {
        String party = options.text(RpgOptions.PARTY);
        boolean open = party.isEmpty() || party.equalsIgnoreCase(RpgOptions.CHOOSE);
        return new RpgRules(factory, commands, scenes, open ? List.of() : roster.parse(party));
    }

    @Provides
    Bots bots(RpgBots bots) {
        return bots.all();
    }
}
