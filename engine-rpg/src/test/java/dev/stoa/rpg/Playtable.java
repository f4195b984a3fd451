package dev.stoa.rpg;

import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Entry;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.SceneText;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.game.RpgGame;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game under test. Its fights roll loaded dice: the least damage, and every chance of a half or more comes true. */
public final class Playtable {
    public final List<String> said = new ArrayList<>();
    public final WiredMode mode;
    public final Rules rules;
    public final RpgGame game;
    public final Adventure adventure;

    private Playtable(GameMode mode, String scenario, String party, Entry... changes) {
        this(mode, Map.of("scenario", scenario, "party", party), changes);
    }

    public Playtable(GameMode mode, Map<String, String> settings, Entry... changes) {
        Dice loaded = mock(Dice.class, CALLS_REAL_METHODS);
        when(loaded.below(anyInt())).thenAnswer(roll -> (int) roll.getArgument(0) == 100 ? 49 : 0);
        Dice dice = spy(Dice.seeded(1));
        doReturn(loaded).when(dice).stream("fights");
        this.mode = WiredMode.of(mode, Sample.content().with(changes), settings);
        rules = this.mode.rules();
        game = (RpgGame) rules.start(dice);
        adventure = (Adventure) game.adventure();
    }

    /** On a grid, beside its first market. */
    public static Playtable grid(String party, Entry... changes) {
        return new Playtable(new RpgMode(), "grid", party, changes);
    }

    /** On the market of a region with four rooms. */
    public static Playtable campaign(String party, Entry... changes) {
        return campaign(new RpgMode(), party, changes);
    }

    public static Playtable campaign(GameMode mode, String party, Entry... changes) {
        return new Playtable(mode, "campaign", party, changes);
    }

    /** On the first market of a road, with nothing else left on its map. */
    public static Playtable trail(String party, Entry... changes) {
        return shared("trail", 1, party, changes);
    }

    /** For several players. A road has nothing but markets left on its map. */
    public static Playtable shared(String scenario, int players, String party, Entry... changes) {
        Playtable table = new Playtable(
                new RpgMode(),
                Map.of("scenario", scenario, "party", party, "players", "" + players),
                Stream.concat(Stream.of(Sample.trail().build()), Stream.of(changes))
                        .toArray(Entry[]::new));
        if (table.adventure.scenario().road().isPresent()
                && table.adventure.phase() != Adventure.Phase.PARTY_SELECTION) {
            table.adventure.area().sites().stream()
                    .filter(site -> site.kind() != Site.Kind.MARKET)
                    .forEach(table.adventure.area()::remove);
        }
        return table;
    }

    public Game restored() {
        return rules.restore(game.snapshot(), Dice.seeded(1));
    }

    public String screen() {
        return SceneText.of(game.view());
    }

    public Playtable play(String... actions) {
        for (String action : actions) {
            game.apply(action, (style, message) -> said.add(message.get()));
        }
        return this;
    }

    /** On a grid: buys goods for Ana at the first market, and steps back into a fight. */
    public Playtable fightWith(String... goods) {
        play("move:east");
        Stream.of(goods).forEach(good -> play("buy:ana:" + good));
        return play("move:west");
    }

    /** In a region: puts a site to the east of the party, and steps on it. */
    public Playtable stepOn(Site.Kind kind, String... monsters) {
        List<MonsterSpawn> spawns = Stream.of(monsters)
                .map(id -> new MonsterSpawn(id, 1, Scale.NONE, 0))
                .toList();
        adventure.area().put(new Site(kind, Direction.EAST.from(adventure.area().party()), 1, "", spawns, false));
        return play("move:east");
    }

    public Playtable playOut(String action) {
        while (adventure.phase() == Adventure.Phase.FIGHT) {
            play(action);
        }
        return this;
    }

    public Hero ana() {
        return adventure.hero("ana");
    }

    public Monster monster(int number) {
        return adventure.fight().monsters().get(number - 1);
    }

    public List<String> enabled() {
        return game.actions().stream().filter(Action::enabled).map(Action::id).toList();
    }
}
