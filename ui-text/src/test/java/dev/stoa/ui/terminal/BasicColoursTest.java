package dev.stoa.ui.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BasicColoursTest {
    @ParameterizedTest
    @EnumSource(names = {"DARK", "LIGHT", "COLOUR_BLIND"})
    void noSignHasTheColourOfItsGround(Appearance.Palette palette) {
        Colours colours = new BasicColours(palette);
        List<Tint> grounds = List.of(Tint.GROUND, Tint.SHADED, Tint.LAST_MOVE, Tint.DANGER);

        assertThat(grounds.stream().map(colours::ofGround)).doesNotHaveDuplicates();
        for (Tint ground : grounds) {
            assertThat(Stream.concat(
                            Stream.of(Style.values())
                                    .map(style -> colours.onGround(ground, style, OptionalInt.empty())),
                            IntStream.range(0, 16)
                                    .mapToObj(seat -> colours.onGround(ground, Style.STRONG, OptionalInt.of(seat)))))
                    .doesNotContain(colours.ofGround(ground));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DARK", "LIGHT", "COLOUR_BLIND"})
    void shadedGroundIsTheDarker(Appearance.Palette palette) {
        for (Colours colours : List.of(new BasicColours(palette), new IndexedColours(palette))) {
            assertThat(brightness(colours.ofGround(Tint.SHADED))).isLessThan(brightness(colours.ofGround(Tint.GROUND)));
        }
    }

    private static double brightness(TextColor colour) {
        return 0.21 * Math.pow(colour.getRed(), 2.2)
                + 0.72 * Math.pow(colour.getGreen(), 2.2)
                + 0.07 * Math.pow(colour.getBlue(), 2.2);
    }
}
