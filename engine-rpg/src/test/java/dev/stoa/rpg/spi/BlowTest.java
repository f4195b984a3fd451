package dev.stoa.rpg.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class BlowTest {
    @Test
    void aCopyChangesOneFigureAndKeepsTheRest() {
        Blow blow = Blow.of(1, 2)
                .withMinPercent(10)
                .withPercentTaken(50)
                .withDefence(20)
                .withChance(80);

        assertThat(blow.withRaw(200, 300))
                .hasToString("Blow[chance=80, raw=200-300, defence=20, percentTaken=50, minPercent=10]")
                .isNotEqualTo(blow);
        assertThat(blow.withRaw(1, 2)).isEqualTo(blow).hasSameHashCodeAs(blow);
    }

    @Test
    void oddsThatCannotBeRolledAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Blow.of(9, 8))
                .withMessage("A blow's maxRaw must be from 9 to 100000000, not 8.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Blow.of(8, 9).withChance(101))
                .withMessage("A blow's chance must be from 0 to 100, not 101.");
    }

    @Test
    void aMockCanMatchAStrikeByItsFigures() {
        Strike strike = Strike.of(150).withPierce(30).withSure(true);

        assertThat(Strike.of(150).withSure(true).withPierce(30))
                .isEqualTo(strike)
                .hasSameHashCodeAs(strike);
        assertThat(strike).isNotIn(strike.withSure(false), strike.withPierce(0));
    }
}
