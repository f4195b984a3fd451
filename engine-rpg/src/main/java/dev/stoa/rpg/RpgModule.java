package dev.stoa.rpg;

import com.google.inject.AbstractModule;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Named;
import com.google.inject.name.Names;
import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.rpg.adventure.AdventureWatcher;
import dev.stoa.rpg.adventure.Encounters;
import dev.stoa.rpg.adventure.Handovers;
import dev.stoa.rpg.adventure.MapRules;
import dev.stoa.rpg.adventure.Opening;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.adventure.Setup;
import dev.stoa.rpg.adventure.SharedHandovers;
import dev.stoa.rpg.adventure.WaterSupply;
import dev.stoa.rpg.bot.BotProfile;
import dev.stoa.rpg.bot.ByTheBookBot;
import dev.stoa.rpg.bot.OneRuleBot;
import dev.stoa.rpg.bot.RpgBots;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.StandardDamageFormula;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.formation.Formation;
import dev.stoa.rpg.game.RpgRules;
import dev.stoa.rpg.monsters.PatternBehaviour;
import dev.stoa.rpg.monsters.PlainBehaviour;
import dev.stoa.rpg.party.Purses;
import dev.stoa.rpg.party.Roster;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.MonsterBehaviour;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.spi.RpgView;
import dev.stoa.rpg.start.PracticeStart;
import dev.stoa.rpg.start.StartPoint;
import dev.stoa.rpg.view.Interludes;
import dev.stoa.rpg.world.GridGenerator;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Wires one engine to its options, and binds its own formula, behaviours and bots. */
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

        RpgBinder.mechanics(binder()).addBinding(Formation.ID).to(Formation.class);
        bind(AdventureWatcher.class).to(Interludes.class);
        bind(Rules.class).to(RpgRules.class);
        install(new ScenarioModule());
        MapBinder<String, Bot> bots = Bots.binder(binder());
        Stream.of(RpgView.TACTICIAN, BRAWLER)
                .forEach(name -> bots.addBinding(name).to(Key.get(Bot.class, Names.named(name))));
    }

    @Provides
    @Singleton
    Scenario scenario(Options options, Content content) {
        return content.get(Scenario.class, options.text(RpgOptions.SCENARIO)).completed(content);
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
    @Singleton
    Setup setup(
            Scenario scenario,
            Difficulty difficulty,
            Tier tier,
            Purses purses,
            WaterSupply water,
            CombatRules combat,
            Options options) {
        List<Relic> gifts = RpgOptions.gifts(options, combat.content());
        if (!gifts.isEmpty() && scenario.relicChoices() == 0) {
            throw new OptionException("The scenario '" + scenario.id() + "' has no relics.");
        }
        return new Setup(
                scenario,
                difficulty,
                tier,
                gifts,
                !gifts.isEmpty() || RpgOptions.start(options).isPresent(),
                options.number(RpgOptions.PLAYERS),
                purses,
                water,
                combat);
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
    Handovers handovers(Setup setup, Encounters encounters, Provider<SharedHandovers> shared) {
        return setup.players() == 1 ? new Handovers(encounters) : shared.get();
    }

    @Provides
    Opening opening(
            MapRules map,
            Provider<PracticeStart> practice,
            Roster roster,
            Scenario scenario,
            Options options,
            Content content) {
        String party = options.text(RpgOptions.PARTY);
        boolean open = party.isEmpty() || party.equalsIgnoreCase(RpgOptions.CHOOSE);
        Optional<StartPoint> start = RpgOptions.start(options).map(text -> StartPoint.parse(text, scenario, content));
        List<HeroKind> heroes =
                !open ? roster.parse(party) : start.isPresent() ? roster.recommended() : roster.heroes();
        int players = options.number(RpgOptions.PLAYERS);
        if (heroes.size() < players) {
            throw new OptionException("Each of the " + players + " players needs a hero, but "
                    + (open && start.isEmpty() ? "the content" : "the party") + " has only " + heroes.size() + ".");
        }
        if (start.isPresent()) {
            PracticeStart outfitter = practice.get();
            return game ->
                    outfitter.begin(game, heroes.stream().map(roster::recruit).toList(), start.get());
        }
        return open
                ? Opening.PARTY_SCREEN
                : game -> map.setOut(game, heroes.stream().map(roster::recruit).toList(), 0, Log.silent());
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
    Bots others(RpgBots bots, ByTheBookBot byTheBook, OneRuleBot oneRule) {
        return bots.handicapped()
                .and("by-the-book", byTheBook)
                .andLater("one-rule", oneRule)
                .andLater("tactician-no-mechanics", bots.with(BotProfile.TACTICIAN.withoutMechanics()));
    }
}
