package dev.stoa.data.pack;

import dev.stoa.data.text.Allowance;

/** What one pack may hold. All are far above real use, and bound the time and memory that a pack can cost. */
final class Limits {
    static final int FILES = 100_000;
    static final int FILE_BYTES = 32 << 20;

    private Limits() {}

    static Allowance bytes() {
        return new Allowance(64 << 20, "The pack's JSON files together are larger than the limit of 64 MB.");
    }

    static Allowance entries() {
        return new Allowance(100_000, "The pack has more entries than the limit of %,d; split it.");
    }

    static Allowance values() {
        return new Allowance(3_000_000, "The pack has more values than the limit of %,d; split it.");
    }

    static Allowance problems() {
        return new Allowance(10_000, "The pack has more than %,d problems, so the rest of it was not checked.");
    }
}
