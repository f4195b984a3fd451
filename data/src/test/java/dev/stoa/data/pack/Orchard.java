package dev.stoa.data.pack;

import static org.mockito.Mockito.mock;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A mode that has content of every shape, and no game. */
public class Orchard implements GameMode {
    public enum Season {
        SPRING,
        LATE_SUMMER
    }

    public record Span(
            @Range(min = 0, max = 99) int min,
            @Range(min = 0, max = 99) int max) {
        public Span {
            if (min > max) {
                throw new IllegalArgumentException("'min' cannot be above 'max'.");
            }
        }
    }

    public sealed interface Care permits Water, Prune {}

    public record Water(@Range(min = 1, max = 9) int cans) implements Care {}

    public record Prune(@Default("false") boolean hard) implements Care {}

    @Doc("Something to pick.")
    public record Fruit(
            String id,

            @Doc("What the stall calls it.") @Size(min = 1, max = 30)
            String name,

            @Range(min = 1, max = 5000) int cost,
            @Default("spring") Season season,
            Optional<Span> crop,
            Optional<Care> care)
            implements Entry {}

    public record Basket(
            String id,
            @Size(min = 1) @Ref(Fruit.class) List<String> fruits,
            @Default("1") int holds) implements Entry {}

    @Override
    public ModeInfo info() {
        return ModeInfo.of("orchard", "Orchard", "Pick fruit.");
    }

    @Override
    public Module module() {
        return binder -> binder.bind(Rules.class).toInstance(mock(Rules.class));
    }

    @Override
    public List<ContentType> contentTypes() {
        return List.of(ContentType.of("fruit", Fruit.class), ContentType.of("basket", Basket.class));
    }

    @Override
    public List<Flaw> review(Content content) {
        List<Flaw> flaws = new ArrayList<>();
        if (content.all(Fruit.class).isEmpty()) {
            flaws.add(Flaw.of("There is no fruit left."));
        }
        for (Basket basket : content.all(Basket.class)) {
            if (basket.holds() > content.all(Fruit.class).size()) {
                flaws.add(Flaw.in(basket, "There are too few fruits to fill it."));
            }
        }
        return flaws;
    }
}
