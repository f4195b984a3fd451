package dev.stoa.zombie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.contract.ModeContract;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.PopulationHistory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingGameTest {
    private static final int GOOD = 0;
    private static final int BAD = 1;
    private static final int ZOMBIE = 2;

    private final Dice dice = mock(Dice.class);

    private Game ringOf(Content content, Integer first, Integer... others) {
        when(dice.below(3)).thenReturn(first, others);
        return Rings.wire(content, "size=" + (1 + others.length), "rounds=0")
                .rules()
                .start(dice);
    }

    @Test
    void keepsTheContract() {
        ModeContract.check(new ZombieMode(), Rings.CLASSIC);
    }

    @Test
    void keepsTheContractWithTheOriginalDice() {
        ModeContract.check(new ZombieMode(), Rings.CLASSIC, Map.of("dice", "glibc", "size", "7"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 6, 10, 25, 100})
    void printsWhatTheOriginalPrints(int size) throws IOException {
        try (InputStream original = getClass().getResourceAsStream("/traces/size-" + size + "-seed-999.txt")) {
            assertThat(Rings.trace(Rings.wire(Rings.CLASSIC, "size=" + size, "dice=glibc")
                            .start(999)))
                    .isEqualTo(new String(original.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList());
        }
    }

    @Test
    void aCuredZombieAttacksAsItsNewKindAtOnce() {
        when(dice.below(100)).thenReturn(19, 40, 10);
        assertThat(Rings.playRound(ringOf(Rings.CLASSIC, GOOD, ZOMBIE, ZOMBIE)).messages())
                .containsExactly(
                        "Good 1 cures Zombie 2, who is now Bad.",
                        "Bad 2 hits Zombie 3 for 10: 90 left.",
                        "Zombie 3 hits Good 1 for 10: 90 left.",
                        "After round 1: 1 Good, 1 Bad, 1 Zombie.");
    }

    @Test
    void attacksThatCannotConvertUseNoRoll() {
        when(dice.below(100)).thenReturn(0, 99);
        assertThat(Rings.playRound(ringOf(Rings.CLASSIC, BAD, BAD, ZOMBIE)).details())
                .containsExactly("Round 1: Zombie-100 Bad-100 Zombie-90");
    }

    @Test
    void whoeverFollowsTheFallenIsSpared() {
        Content frailZombies = Rings.CLASSIC.with(new Kind("zombie", "Zombie", "Z", Style.PLAIN, 10, 1));
        assertThat(Rings.playRound(ringOf(frailZombies, BAD, ZOMBIE, GOOD)).messages())
                .containsExactly(
                        "Bad 1 hits Zombie 2 for 10, who falls.",
                        "Good 3 hits Bad 1 for 10: 90 left.",
                        "After round 1: 1 Good, 1 Bad, 0 Zombie; 1 fell.");
    }

    @Test
    void oneKindWinsAfterOneRound() {
        Game game = ringOf(Rings.CLASSIC, ZOMBIE, ZOMBIE);
        assertThat(game.outcome()).isEmpty();

        Rings.playRound(game);

        assertThat(game.outcome().orElseThrow().result()).isEqualTo("zombie");
        assertThat(Metrics.of(game)).hasToString("{rounds=1, survivors=2, good=0, bad=0, zombie=2}");
    }

    @Test
    void aRingAtPeaceIsADraw() {
        Game game = ringOf(Content.of(Rings.CLASSIC.all(Kind.class)), GOOD, BAD);
        Rings.playRound(game);
        assertThat(game.outcome().orElseThrow().headline()).isEqualTo("A draw: nobody can affect anybody.");
    }

    @Test
    void anOptionSetsAChance() {
        when(dice.below(3)).thenReturn(ZOMBIE, BAD);
        when(dice.below(100)).thenReturn(99);
        Game game = Rings.wire(Rings.CLASSIC, "size=2", "infect=100").rules().start(dice);
        assertThat(Rings.playRound(game).details()).containsExactly("Round 1: Zombie-100 Zombie-100");
    }

    @Test
    void aLongGameKeepsASmallEvenHistory() {
        Content slow = Content.of(
                Rings.kind("a", "A"),
                new Kind("b", "B", "B", Style.PLAIN, 1000, 2),
                new Attack("poke", "a", List.of("b"), 1, 0, Map.of(), "", Optional.empty()));
        Game game = ringOf(slow, 0, 1);
        Rings.trace(game);
        PopulationHistory.Saved history =
                game.snapshot().as(1, RingGame.Saved.class).history();
        assertThat(history.stride()).isEqualTo(8);
        assertThat(history.counts().get("b")).hasSize(126).endsWith(1L, 0L);
    }

    @Test
    void aSnapshotOfAnotherSizeIsRefused() {
        Snapshot large = Rings.wire(Rings.CLASSIC, "size=50").start(1).snapshot();
        assertThatThrownBy(() -> Rings.wire(Rings.CLASSIC, "size=5").rules().restore(large, dice))
                .hasMessage("The saved persons do not fit a ring of 5.");
    }

    @Test
    void unplayableContentIsReviewed() {
        Attack twin = new Attack("twin", "good", List.of("bad"), 1, 5, Map.of("good", 100), "", Optional.of("size"));
        assertThat(new ZombieMode().review(Rings.CLASSIC)).isEmpty();
        assertThat(new ZombieMode().review(Content.of()))
                .singleElement()
                .asString()
                .startsWith("Nobody can stand");
        assertThat(new ZombieMode().review(Rings.CLASSIC.with(twin, Rings.kind("draw", "Draw"))))
                .map(Flaw::message)
                .containsExactly(
                        "A kind cannot have the id 'draw', which names a result or a metric.",
                        "The option name 'size' is taken; choose another.",
                        "The attack 'punish' already says what 'good' does to 'bad'; patch or remove it.");
    }
}
