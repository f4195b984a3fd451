package dev.stoa.data.text;

import java.util.Locale;

/** A limit that is used up bit by bit. */
public final class Quota {
    private final long limit;
    private final String refusal;
    private long used;

    /** The refusal is a sentence with {@code %,d} where the limit goes. */
    public Quota(long limit, String refusal) {
        this.limit = limit;
        this.refusal = refusal;
    }

    /** Uses some up, and throws a {@link LimitException} if that is more than is left. */
    public void spend(long amount, SourceLocation location) {
        used += amount;
        if (used > limit) {
            throw new LimitException(location, String.format(Locale.ROOT, refusal, limit));
        }
    }
}
