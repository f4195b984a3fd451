package dev.stoa.rpg.formation;

import static dev.stoa.rpg.EntryBuilder.a;

import dev.stoa.api.content.Entry;
import dev.stoa.rpg.EntryBuilder;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Heal;
import dev.stoa.rpg.effects.Summon;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Fights in formation. Heroes have 400 health and strike for 60, and monsters have 1,000 and strike for 100. Ana, Bo and Cy start in the front
 * row, from the top. The dice pick the first hero who stands.
 */
final class Skirmish {
    private static final Damage BLOW = a(Damage.class).build();
    private static final List<Entry> CONTENT = Stream.<Object>of(
                    Sample.trail()
                            .with(Scenario::mechanics, Map.of(Formation.ID, true))
                            .build(),
                    monster("archer", BLOW),
                    aim("archer", BlowPattern.SHOT)
                            .withSome(MoveAim::from, FieldRow.BACK)
                            .build(),
                    monster("lancer", BLOW),
                    aim("lancer", BlowPattern.LANE)
                            .withSome(MoveAim::from, FieldRow.FRONT)
                            .build(),
                    monster("mower", BLOW),
                    aim("mower", BlowPattern.ROW)
                            .withSome(MoveAim::from, FieldRow.FRONT)
                            .with(MoveAim::wild, true)
                            .build(),
                    monster("hound", BLOW),
                    aim("hound", BlowPattern.HERO).build(),
                    monster("netter", BLOW),
                    aim("netter", BlowPattern.CROSS).build(),
                    monster(
                            "healer",
                            a(Heal.class)
                                    .with(Heal::on, Effect.Aim.ALLY)
                                    .with(Heal::percent, 10)
                                    .build()),
                    monster("barger", BLOW, a(FormationPush.class).build()),
                    monster(
                            "flail",
                            BLOW,
                            a(Damage.class)
                                    .with(Damage::on, Effect.Aim.OTHERS)
                                    .with(Damage::percent, 50)
                                    .build()),
                    monster(
                            "caller",
                            a(Summon.class).with(Summon::monster, "archer").build()),
                    Sample.monster("gnat").with(MonsterKind::health, 50).build())
            .flatMap(each -> each instanceof List<?> entries ? entries.stream() : Stream.of(each))
            .map(Entry.class::cast)
            .toList();

    private Skirmish() {}

    /** A monster with one move of the same id. */
    private static List<Entry> monster(String id, Effect... effects) {
        return List.of(
                Sample.monster(id).withAll(MonsterKind::moves, id).build(),
                a(Move.class, id).withAll(Move::effects, effects).build());
    }

    private static EntryBuilder<MoveAim> aim(String move, BlowPattern pattern) {
        return a(MoveAim.class, move).withAll(MoveAim::moves, move).with(MoveAim::pattern, pattern);
    }

    static Entry[] content() {
        return CONTENT.toArray(Entry[]::new);
    }

    /** On the first market. */
    static Playtable table(Entry... changes) {
        return Playtable.trail(
                "ana+bo+cy", Stream.concat(CONTENT.stream(), Stream.of(changes)).toArray(Entry[]::new));
    }

    static Playtable against(String... monsters) {
        return table().stepOn(Site.Kind.MONSTERS, monsters);
    }

    static EntryBuilder<FormationRules> rules() {
        return a(FormationRules.class, Formation.ID);
    }

    static FormationState state(Playtable table) {
        return table.game.state(FormationState.class).orElseThrow();
    }

    static List<String> places(List<FormationState.Unit> side) {
        return side.stream().map(unit -> unit.place().words()).toList();
    }

    static List<Integer> wounds(Playtable table) {
        return table.game.heroes().stream().map(Combatant::wounds).toList();
    }

    static List<Integer> incoming(Playtable table) {
        return table.game.heroes().stream().map(table.game::maxIncomingDamage).toList();
    }

    static String refusal(Playtable table, String action) {
        return table.game.actions().stream()
                .filter(each -> each.id().equals(action))
                .findFirst()
                .orElseThrow()
                .disabledReason()
                .orElse("");
    }
}
