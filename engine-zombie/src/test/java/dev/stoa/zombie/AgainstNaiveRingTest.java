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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The fast ring must play as the rulebook reads, for any kinds and any attacks. */
class AgainstNaiveRingTest {
    private static final int ROUND_LIMIT = 40;

    @Property(seed = "1", tries = 400)
    void itPlaysMoveForMoveAsTheNaiveRing(@ForAll long seed) {
        Dice author = Dice.seeded(seed).stream("content");
        Content content = randomContent(author);
        int size = author.between(1, author.pick(List.of(4, 20, 160)));
        WiredMode mode = Rings.wire(content, "size=" + size, "rounds=" + ROUND_LIMIT);
        NaiveRing naive = new NaiveRing(content, size, Dice.seeded(seed));
        String result = naive.play(ROUND_LIMIT);

        Game told = mode.start(seed);
        assertThat(Rings.trace(told)).isEqualTo(naive.trace());
        assertThat(told.outcome().orElseThrow().result()).isEqualTo(result);

        Game silent = mode.start(seed);
        while (silent.outcome().isEmpty()) {
            silent.apply("round", Log.silent());
        }
        assertThat(silent.snapshot()).isEqualTo(told.snapshot());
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
