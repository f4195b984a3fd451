package dev.stoa.zombie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.packed.BatchedRolls;
import dev.stoa.zombie.packed.PackedKinds;
import dev.stoa.zombie.packed.PackedRing;
import dev.stoa.zombie.ring.PlainRing;
import dev.stoa.zombie.ring.Ring;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The packed ring must play as the plain one does, for any kinds and any attacks. */
class PackedAgainstPlainRingTest {
    private static final int ROUND_LIMIT = 40;

    @Property(seed = "1", tries = 400)
    void theyPlayMoveForMoveAlike(@ForAll long seed) {
        Dice author = Dice.seeded(seed).stream("content");
        Content content = randomContent(author);
        Kinds kinds = new Kinds(content.all(Kind.class), content.all(Attack.class));
        int size = author.between(1, author.pick(List.of(4, 20, 160)));
        Dice plainDice = Dice.seeded(seed);
        Dice packedDice = Dice.seeded(seed);
        Ring plain = PlainRing.populate(kinds, size, plainDice, needed -> needed ? plainDice.below(100) : 0);
        Ring packed = PackedRing.populate(new PackedKinds(kinds), size, packedDice, new BatchedRolls(packedDice, size));

        for (int round = 0; round < ROUND_LIMIT; round++) {
            assertThat(everythingOf(packed)).as("after round %d", round).isEqualTo(everythingOf(plain));
            plain.playRound();
            packed.playRound();
        }
    }

    private static List<Object> everythingOf(Ring ring) {
        return List.of(
                ring.persons(),
                ring.size(),
                ring.survivors(),
                ring.firstKind(),
                ring.hasOneKind(),
                ring.isAtPeace(),
                IntStream.range(0, ring.kinds().count())
                        .mapToObj(ring::population)
                        .toList(),
                IntStream.range(0, ring.size()).mapToObj(ring::kindFrom).toList());
    }

    /** A told game changes to the plain ring, and a silent one never does. Their saves and fingerprints must agree. */
    @Property(seed = "3", tries = 400)
    void aToldGameStoresWhatASilentOneStores(@ForAll long seed) {
        Dice author = Dice.seeded(seed).stream("content");
        Content content = randomContent(author);
        WiredMode mode = Rings.wire(
                content, "size=" + author.between(1, author.pick(List.of(4, 20, 160))), "rounds=" + ROUND_LIMIT);
        Game told = mode.start(seed);
        Game silent = mode.start(seed);

        while (silent.outcome().isEmpty()) {
            Rings.playRound(told);
            silent.apply("round", Log.silent());
            assertThat(told.snapshot()).isEqualTo(silent.snapshot());
            assertThat(told.outcome()).isEqualTo(silent.outcome());
        }
    }

    @Property(seed = "2", tries = 10)
    void anyContentKeepsTheContract(@ForAll long seed) {
        Content content = randomContent(Dice.seeded(seed));
        assertThatCode(() -> ModeContract.check(new ZombieMode(), content, Map.of("size", "9", "rounds", "20")))
                .doesNotThrowAnyException();
    }

    private static Content randomContent(Dice dice) {
        List<String> ids =
                IntStream.range(0, dice.between(1, 6)).mapToObj(i -> "k" + i).toList();
        List<Entry> entries = new ArrayList<>();
        for (String id : ids) {
            entries.add(new Kind(
                    id, id, "k", Style.PLAIN, dice.between(1, 60), dice.between(entries.isEmpty() ? 1 : 0, 3)));
        }
        for (String attacker : ids) {
            for (String target : ids) {
                if (!attacker.equals(target) && dice.chance(80)) {
                    entries.add(randomAttack(attacker, target, ids, dice));
                }
            }
        }
        return Content.of(entries);
    }

    private static Attack randomAttack(String attacker, String target, List<String> ids, Dice dice) {
        List<String> others = dice.shuffled(ids);
        others.remove(target);
        Map<String, Integer> into = new LinkedHashMap<>();
        if (dice.chance(60)) {
            int split = dice.between(1, 99);
            into.put(others.get(0), split);
            into.merge(dice.pick(others), 100 - split, Integer::sum);
        }
        int chance = into.isEmpty() ? 0 : dice.pick(List.of(0, 5, 30, 70, 100));
        int damage = dice.pick(List.of(0, 1, 7, 20, 100));
        return new Attack(
                attacker + target, attacker, List.of(target), damage, chance, into, "turns", Optional.empty());
    }
}
