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
    void noSignHasTheColourOfAGround(Appearance.Palette palette) {
        Colours colours = new BasicColours(palette);
        List<TextColor> grounds = Stream.of(Tint.GROUND, Tint.SHADED, Tint.LAST_MOVE)
                .map(colours::ofGround)
                .toList();

        assertThat(grounds).doesNotHaveDuplicates();
        assertThat(Stream.concat(
                        Stream.of(Style.values()).map(style -> colours.onGround(style, OptionalInt.empty())),
                        IntStream.range(0, 16).mapToObj(seat -> colours.onGround(Style.STRONG, OptionalInt.of(seat)))))
                .doesNotContainAnyElementsOf(grounds);
    }
}
