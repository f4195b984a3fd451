package dev.stoa.data.pack;

import dev.stoa.data.text.Quota;

/** What one pack may hold. All are far above real use, and bound the time and memory that a pack can cost. */
final class PackLimits {
    static final int FILES = 100_000;
    static final int FILE_BYTES = 32 << 20;

    private PackLimits() {}

    static Quota bytes() {
        return new Quota(64 << 20, "The pack's JSON files together are larger than the limit of 64 MB.");
    }

    static Quota entries() {
        return new Quota(100_000, "The pack has more entries than the limit of %,d; split it.");
    }

    static Quota values() {
        return new Quota(3_000_000, "The pack has more values than the limit of %,d; split it.");
    }

    static Quota problems() {
        return new Quota(10_000, "The pack has more than %,d problems, so the rest of it was not checked.");
    }
}
