package dev.stoa.data.table;

import dev.stoa.api.table.TableFormat;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches the names of files and columns as people vary them. */
final class NameMatcher {
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(\\.(txt|text|csv|tsv|tab|dat)){1,3}$");
    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");
    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]");

    private NameMatcher() {}

    /** Drops letter case, accents, punctuation, and asides such as the unit in {@code Cost (gold)}. */
    static String key(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        return NOT_ALPHANUMERIC.matcher(ASIDE.matcher(plain).replaceAll("")).replaceAll("");
    }

    /** Spreadsheets export a sheet as {@code Workbook - Sheet.csv}, so what follows the last dash counts too. */
    static Optional<TableFormat> formatOf(String fileName, List<TableFormat> formats) {
        String stem = stem(fileName);
        if (stem.contains(".")) {
            return Optional.empty();
        }
        return Stream.of(stem, stem.substring(stem.lastIndexOf(" - ") + 1))
                .map(NameMatcher::key)
                .flatMap(key -> formats.stream().filter(format -> format.fileNames().stream()
                        .anyMatch(name -> singularOrPlural(key, key(name)))))
                .findFirst();
    }

    static String stem(String fileName) {
        return EXTENSIONS.matcher(fileName).replaceFirst("");
    }

    private static boolean singularOrPlural(String typed, String singular) {
        return List.of(singular, singular + "s", singular + "es", singular.replaceFirst("y$", "ies"))
                .contains(typed);
    }
}
