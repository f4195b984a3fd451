package dev.stoa.app.platform.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.stoa.api.host.Interlude;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TurnLogTest {
    private static Supplier<Scene> titled(String title) {
        return () -> Scene.of(title, Text.EMPTY);
    }

    @Test
    void aSeatGetsOnlyItsOwnInterludesAndMessages() {
        TurnLog log = new TurnLog(TurnLog.Extra.INTERLUDES);
        log.to(1).say(() -> "You draw an ace.");
        log.to(1).announce(titled("An ace"));
        log.animate(titled("The table"));

        assertThat(log.interludesFor(OptionalInt.of(1)))
                .extracting(each -> each.scene().title(), Interlude::waits)
                .containsExactly(tuple("An ace", true), tuple("The table", false));
        assertThat(log.interludesFor(OptionalInt.of(0)))
                .singleElement()
                .matches(each -> each.scene().title().equals("The table")
                        && each.messages().isEmpty());
    }

    @Test
    void noSceneIsMadeUnlessInterludesAreWanted() {
        List<String> made = new ArrayList<>();

        new TurnLog(TurnLog.Extra.NONE).animate(() -> {
            made.add("frame");
            return titled("Unseen").get();
        });

        assertThat(made).isEmpty();
    }
}
