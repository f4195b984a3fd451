package dev.stoa.data.pack;

import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The form of the ids of packs and entries. They become parts of action ids and option values. */
public final class Ids {
    static final int LONGEST = 100;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.-]{0," + (LONGEST - 1) + "}");
    private static final int LONGEST_SLUG = 40;

    private Ids() {}

    /** Makes an id of any name, such as {@code herders-staff} of {@code Herder's Staff}. */
    public static String slug(String name, String fallback) {
        String slug = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-");
        slug = Normalizer.normalize(slug, Normalizer.Form.NFC).replaceAll("^-", "");
        int end = slug.offsetByCodePoints(0, Math.min(slug.codePointCount(0, slug.length()), LONGEST_SLUG));
        slug = slug.substring(0, end).replaceAll("-$", "");
        return slug.isEmpty() ? fallback : slug;
    }

    /** Makes a name of an id, such as {@code Salt road} of {@code salt-road}. */
    public static String title(String id) {
        int second = id.offsetByCodePoints(0, 1);
        return id.substring(0, second).toUpperCase(Locale.ROOT)
                + id.substring(second).replaceAll("[-_]", " ");
    }

    public static boolean valid(String id) {
        return ID.matcher(id).matches();
    }

    static Optional<Problem> check(String id, SourceLocation location) {
        return valid(id)
                ? Optional.empty()
                : Optional.of(new Problem(
                        location,
                        Problem.quote(id) + " cannot be an id, which has up to " + LONGEST
                                + " letters, digits, '-', '_' and '.'; try '" + slug(id, "my-id") + "'."));
    }
}
