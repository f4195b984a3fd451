package dev.stoa.zombie.kind;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.api.view.Style;
import org.jspecify.annotations.Nullable;

/** What a person is at the moment. A person keeps their seat and health when their kind changes. */
@Doc("A kind of person. Its id is the result when it wins, and the metric that counts it.")
public record Kind(
        String id,

        @Doc("What the screen and the log call it.") @Size(min = 1, max = 40)
        String name,

        @Doc("The sign that marks it in the ring and the chart.") @Size(min = 1, max = 8)
        String glyph,

        @Doc("What its colour means.") @Default("plain") Style style,

        @Doc("The health of a person who starts as this kind.") @Default("100") @Range(min = 1, max = MAX_HEALTH)
        int health,

        @Doc("Its weight in the starting population; with 0, persons only become it by conversion.")
        @Default("1")
        @Range(min = 0, max = 10_000)
        int share)
        implements Entry {
    /** Health fits a {@code short}. */
    public static final int MAX_HEALTH = 30_000;

    /** The solver compares kinds millions of times, and a record's own methods would look at every field each time. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Kind that
                        && id.equals(that.id)
                        && name.equals(that.name)
                        && glyph.equals(that.glyph)
                        && style == that.style
                        && health == that.health
                        && share == that.share);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
