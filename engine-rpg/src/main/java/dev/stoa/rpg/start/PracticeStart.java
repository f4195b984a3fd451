package dev.stoa.rpg.start;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.Encounters;
import dev.stoa.rpg.adventure.MapRules;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.bot.BotProfile;
import dev.stoa.rpg.bot.RpgBots;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a party as strong as one that had played its way to a {@link StartPoint}, and puts it there. The tactician makes its choices. */
public record PracticeStart(
        MapRules map,
        PerkCommands perks,
        Relics relics,
        Encounters encounters,
        RpgBots bots,
        GoodsCatalog catalog,
        Content content) {
    /** About as many as the tactician finds in a region of the journey. */
    private static final int RELICS_A_REGION = 3;
    /** The party keeps the gold of so many wins, for the prices of events. */
    private static final int WINS_IN_HAND = 2;

    /** The shrines at which a party has offered blood in each earlier region. */
    private static final int OFFERINGS_A_REGION = 2;

    private static final int MOST_PURCHASES = 12;

    @Inject
    public PracticeStart {}

    public void begin(Adventure game, List<Hero> party, StartPoint point) {
        Log silent = Log.silent();
        map.setOut(game, party, point.stage(), silent);
        for (Hero hero : game.heroes()) {
            while (hero.level() < point.level()) {
                perks.learn(game, hero, hero.experienceNeeded() - hero.experience(), silent);
                decide(game);
            }
        }
        outfit(game, point.level());
        decide(game);
        int offerings = point.stage() * game.rules().offeringGift() * OFFERINGS_A_REGION;
        game.heroes().forEach(hero -> Stream.of(Stat.STRENGTH, Stat.DEXTERITY, Stat.AGILITY)
                .forEach(stat -> hero.raise(stat, offerings)));
        int found = RELICS_A_REGION * point.stage() + (point.kind() == StartPoint.Kind.BOSS ? RELICS_A_REGION - 1 : 0);
        for (int i = 0; i < found; i++) {
            relics.offer(game, i % RELICS_A_REGION == 0);
            decide(game);
        }
        game.heroes().forEach(hero -> hero.recover(100, 100));
        switch (point.kind()) {
            case EVENT -> meetEvent(game, point);
            case BOSS -> meetBoss(game, point);
            case FIGHT -> encounters.begin(game, band(game, point, Amounts.MOST_IN_A_SIDE), silent);
        }
    }

    /** Takes the perks and relics that are on offer. Other players agree to any price. */
    private void decide(Adventure game) {
        while (game.phase() != AdventureView.Phase.MAP) {
            Command choice = game.phase() == AdventureView.Phase.VOTE
                    ? bots.errands().players().agree()
                    : bots.choose(game, BotProfile.TACTICIAN, Dice.seeded(0));
            choice.effect().accept(game, Log.silent());
        }
    }

    /** Each hero gets the price of the dearest weapon, armor and spell of their level, and spends it by the trader's advice. */
    private void outfit(Adventure game, int level) {
        Market market = new Market(
                catalog.goods().stream()
                        .filter(good -> good.minLevel() <= level)
                        .toList(),
                game.rules());
        int budget = Stream.of(Weapon.class, Armor.class, Spell.class)
                .mapToInt(type -> market.stock().stream()
                        .filter(type::isInstance)
                        .mapToInt(Good::cost)
                        .max()
                        .orElse(0))
                .sum();
        PurchaseAdvisor advisor =
                new PurchaseAdvisor(content, good -> !(good instanceof Potion potion && potion.lasting()));
        for (Hero hero : game.heroes()) {
            hero.inventory().pay(hero.gold());
            hero.inventory().earn(budget);
            for (int bought = 0; bought < MOST_PURCHASES; bought++) {
                Optional.ofNullable(advisor.advise(List.of(hero), game.heroes(), market))
                        .ifPresent(advice -> market.sellTo(hero, advice.good()));
            }
            List.copyOf(hero.inventory().spares()).forEach(hero.inventory()::remove);
            hero.inventory().pay(hero.gold());
        }
        game.heroes().forEach(hero -> hero.inventory()
                .earn(Amounts.clamp((long) WINS_IN_HAND
                        * Amounts.MOST_IN_A_SIDE
                        * game.rules().money()
                        * level)));
    }

    /** The event lies beside the party, and nowhere else in the region. */
    private void meetEvent(Adventure game, StartPoint point) {
        Area area = game.area();
        area.sites().stream()
                .filter(site -> site.isEvent() && site.holds().equals(point.ids()))
                .forEach(area::remove);
        Spot spot = freeBeside(area, area.party());
        area.put(new Site(Site.Kind.LANDMARK, spot, point.level(), "", List.of(), true).holding(point.ids()));
        map.moveTo(game, spot, Log.silent());
        map.halt(game, spot, Log.silent());
    }

    /** The party has cleared the passes, and stands beside the boss. */
    private void meetBoss(Adventure game, StartPoint point) {
        Area area = game.area();
        area.sites().stream().filter(site -> site.kind() == Site.Kind.MONSTERS).forEach(area::remove);
        area.revealAll();
        Spot spot = area.sites().stream()
                .filter(site -> site.kind() == Site.Kind.BOSS)
                .findFirst()
                .orElseThrow()
                .spot();
        int heroes = game.heroes().size();
        Site lair = new Site(
                Site.Kind.BOSS,
                spot,
                point.level(),
                point.line(),
                band(game, point, Math.min(heroes, game.scenario().bandLimitFor(heroes))),
                true);
        area.put(lair);
        area.placeParty(freeBeside(area, spot));
        encounters.attackSite(game, lair, Log.silent());
    }

    /** Each monster has its own level. */
    private List<MonsterSpawn> band(Adventure game, StartPoint point, int most) {
        return point.ids().stream()
                .limit(most)
                .flatMap(id -> game
                        .band(List.of(id), any -> content.get(MonsterKind.class, id)
                                .level())
                        .stream())
                .toList();
    }

    /** The middle of a room has floor on all sides, and no prize lies next to it. */
    private static Spot freeBeside(Area area, Spot middle) {
        return Direction.ALL.stream()
                .map(side -> side.from(middle))
                .filter(spot -> area.open(spot) && area.site(spot) == null)
                .findFirst()
                .orElseThrow();
    }
}
