package dev.stoa.data.pack;

import dev.stoa.data.text.Problem;
import java.lang.module.ModuleDescriptor;
import java.util.Comparator;
import java.util.Optional;

/** The versions that authors give their packs and jars. */
public final class Versions {
    /** 1.10 is newer than 1.9, and 2.0 than 2.0-beta. What is missing, or begins with no number, is oldest. */
    public static final Comparator<Optional<String>> OLDEST_FIRST = Comparator.comparing(Versions::parse);

    private Versions() {}

    private static ModuleDescriptor.Version parse(Optional<String> version) {
        try {
            return ModuleDescriptor.Version.parse(version.orElse("").strip().replaceFirst("^[vV]", ""));
        } catch (IllegalArgumentException noVersion) {
            return ModuleDescriptor.Version.parse("0-0");
        }
    }

    /** Ends a sentence that names the one of two twins that was kept. */
    public static String contrast(Optional<String> kept, Optional<String> skipped) {
        return kept.isEmpty() && skipped.isEmpty()
                ? "."
                : ", which has " + describe(kept) + "; this one has " + describe(skipped) + ".";
    }

    public static String describe(Optional<String> version) {
        return version.map(given -> "version " + Problem.quote(given)).orElse("no version");
    }
}
