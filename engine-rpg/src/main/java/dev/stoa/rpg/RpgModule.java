package dev.stoa.rpg;

import com.google.inject.AbstractModule;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Named;
import com.google.inject.name.Names;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.content.FlawException;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.adventure.AdventureFactory;
import dev.stoa.rpg.adventure.AdventureWatcher;
import dev.stoa.rpg.adventure.AvailableCommands;
import dev.stoa.rpg.adventure.Handovers;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.adventure.Setup;
import dev.stoa.rpg.adventure.SharedHandovers;
import dev.stoa.rpg.bot.BotProfile;
import dev.stoa.rpg.bot.ByTheBookBot;
import dev.stoa.rpg.bot.RpgBots;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.StandardDamageFormula;
import dev.stoa.rpg.combat.Targeting;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.game.RpgRules;
import dev.stoa.rpg.monsters.PatternBehaviour;
import dev.stoa.rpg.monsters.PlainBehaviour;
import dev.stoa.rpg.party.Roster;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.MonsterBehaviour;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.spi.RpgView;
import dev.stoa.rpg.view.Interludes;
import dev.stoa.rpg.view.SceneFactory;
import dev.stoa.rpg.world.GridGenerator;
import dev.stoa.rpg.world.GridWorld;
import dev.stoa.rpg.world.RegionWorld;
import dev.stoa.rpg.world.RoadWorld;
import dev.stoa.rpg.world.World;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Wires one engine to the rules that the chosen scenario names. */
final class RpgModule extends AbstractModule {
    private static final String BRAWLER = "brawler";

    @Override
    protected void configure() {
        Key<DamageFormula> standard = Key.get(DamageFormula.class, Names.named(DamageFormula.STANDARD));
        bind(standard).to(StandardDamageFormula.class);
        RpgBinder.formulas(binder()).addBinding(DamageFormula.STANDARD).to(standard);

        MapBinder<String, MonsterBehaviour> behaviours = RpgBinder.behaviours(binder());
        behaviours.addBinding("plain").to(PlainBehaviour.class);
        behaviours.addBinding("patterns").to(PatternBehaviour.class);

        bind(AdventureWatcher.class).to(Interludes.class);
        MapBinder<String, Bot> bots = Bots.binder(binder());
        Stream.of(RpgView.TACTICIAN, BRAWLER)
                .forEach(name -> bots.addBinding(name).to(Key.get(Bot.class, Names.named(name))));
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
    Tier tier(Options options, Scenario scenario, Content content) {
        return Tier.of(scenario.road().isPresent() ? options.number(RpgOptions.TIER) : 0, content);
    }

    @Provides
    Setup setup(Scenario scenario, Rulebook rules, Difficulty difficulty, Tier tier, Options options, Content content) {
        List<Relic> gifts = RpgOptions.gifts(options, content);
        if (!gifts.isEmpty() && scenario.relicChoices() == 0) {
            throw new OptionException("The scenario '" + scenario.id() + "' has no relics.");
        }
        return new Setup(scenario, rules, difficulty, tier, gifts, options.number(RpgOptions.PLAYERS));
    }

    @Provides
    PlayerRecord playerRecord(Profile profile) {
        return PlayerRecord.of(profile);
    }

    @Provides
    GridGenerator.Size gridSize(Options options) {
        return new GridGenerator.Size(options.number(RpgOptions.WIDTH), options.number(RpgOptions.HEIGHT));
    }

    @Provides
    @Singleton
    World world(Scenario scenario, Provider<GridWorld> grid, Provider<RegionWorld> regions, Provider<RoadWorld> road) {
        return switch (scenario.world()) {
            case GRID -> grid.get();
            case REGIONS -> scenario.road().isPresent() ? road.get() : regions.get();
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
    Handovers handovers(Setup setup, Provider<SharedHandovers> shared) {
        return setup.players() == 1 ? Handovers.NONE : shared.get();
    }

    @Provides
    @Singleton
    MonsterBehaviour behaviour(Scenario scenario, Content content, Map<String, Provider<MonsterBehaviour>> bound) {
        return named(bound, "behaviour", Scenario::monsters, scenario, content);
    }

    @Provides
    @Singleton
    DamageFormula formula(Scenario scenario, Content content, Map<String, Provider<DamageFormula>> bound) {
        return named(bound, "formula", Scenario::formula, scenario, content);
    }

    /** Every scenario is looked at, so that a check finds a wrong name without playing each. */
    private static <T> T named(
            Map<String, Provider<T>> bound,
            String noun,
            Function<Scenario, String> name,
            Scenario chosen,
            Content content) {
        for (Scenario scenario : content.all(Scenario.class)) {
            String wanted = name.apply(scenario);
            if (!bound.containsKey(wanted)) {
                throw new FlawException(Flaw.in(
                        scenario,
                        "The scenario '" + scenario.id() + "' names the " + noun + " '" + wanted
                                + "', which neither the game nor an extension has"
                                + Spelling.choices(wanted, bound.keySet())));
            }
        }
        return Objects.requireNonNull(bound.get(name.apply(chosen))).get();
    }

    @Provides
    Rules rules(
            AdventureFactory factory,
            AvailableCommands commands,
            Handovers handovers,
            SceneFactory scenes,
            CombatRules combat,
            Roster roster,
            Options options) {
        String party = options.text(RpgOptions.PARTY);
        boolean open = party.isEmpty() || party.equalsIgnoreCase(RpgOptions.CHOOSE);
        List<HeroKind> heroes = open ? List.of() : roster.parse(party);
        int players = options.number(RpgOptions.PLAYERS);
        int available = (open ? roster.heroes() : heroes).size();
        if (available < players) {
            throw new OptionException("Each of the " + players + " players needs a hero, but "
                    + (open ? "the content" : "the party") + " has only " + available + ".");
        }
        return new RpgRules(factory, commands, handovers, scenes, combat, heroes);
    }

    @Provides
    @Named(RpgView.TACTICIAN)
    Bot tactician(RpgBots bots) {
        return bots.with(BotProfile.TACTICIAN);
    }

    @Provides
    @Named(BRAWLER)
    Bot brawler(RpgBots bots) {
        return bots.with(BotProfile.BRAWLER);
    }

    @Provides
    Bots others(RpgBots bots, ByTheBookBot byTheBook) {
        return bots.handicapped().and("by-the-book", byTheBook);
    }
}
