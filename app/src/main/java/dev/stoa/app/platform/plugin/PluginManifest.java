package dev.stoa.app.platform.plugin;

import dev.stoa.api.host.Printable;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.pack.Versions;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.jar.Attributes;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a plugin says of itself: a pack in its {@code pack.json}, and a jar in its manifest.
 *
 * @param dependencies the extensions whose classes a jar of extensions uses
 */
public record PluginManifest(
        Optional<String> version,
        Optional<String> author,
        Optional<String> description,
        List<Dependency> dependencies) {
    static final PluginManifest NONE =
            new PluginManifest(Optional.empty(), Optional.empty(), Optional.empty(), List.of());

    private static final Pattern VERSION_IN_NAME = Pattern.compile("(?i)[-_ ]v?(\\d.*?)(\\.jar|\\.zip)?$");

    /** An extension by its id, with the oldest version that will do. */
    public record Dependency(String id, Optional<String> leastVersion) {
        /** Reads {@code kit}, or {@code kit 1.2}. The forms {@code kit >= 1.2}, {@code kit:1.2} and {@code kit@1.2} mean the same. */
        static Dependency parse(String text) {
            String[] parts = text.strip().split("[\\s>=:@]+", 2);
            return new Dependency(
                    parts[0],
                    Stream.of(parts)
                            .skip(1)
                            .filter(version -> !version.isEmpty())
                            .findFirst());
        }

        boolean accepts(Optional<String> version) {
            return leastVersion.isEmpty() || Versions.OLDEST_FIRST.compare(version, leastVersion) >= 0;
        }

        String describe() {
            return "the extension " + Problem.quote(id)
                    + leastVersion
                            .map(least -> " in version " + Problem.quote(least) + " or newer")
                            .orElse("");
        }
    }

    static PluginManifest of(Attributes jar) {
        Function<String, Optional<String>> field = name ->
                Optional.ofNullable(jar.getValue(name)).map(String::strip).filter(text -> !text.isEmpty());
        return new PluginManifest(
                field.apply("Implementation-Version"),
                field.apply("Implementation-Vendor"),
                field.apply("Stoa-Description"),
                field.apply("Stoa-Dependencies").stream()
                        .flatMap(list -> Stream.of(list.split(",")))
                        .filter(each -> !each.isBlank())
                        .map(Dependency::parse)
                        .toList());
    }

    public static PluginManifest of(PackManifest pack) {
        return new PluginManifest(pack.version(), pack.author(), pack.description(), List.of());
    }

    /** With no version of its own, it takes the one in a file's name, as in {@code chess-1.2.jar}. */
    public PluginManifest orVersionIn(String fileName) {
        return new PluginManifest(
                version.or(() -> VERSION_IN_NAME
                        .matcher(fileName)
                        .results()
                        .map(match -> match.group(1))
                        .findFirst()),
                author,
                description,
                dependencies);
    }

    /** A jar that names no author or has no description takes those of its first pack. */
    PluginManifest orWordsOf(List<Pack> packs) {
        Optional<PackManifest> pack =
                packs.stream().flatMap(each -> each.manifest().stream()).findFirst();
        return new PluginManifest(
                version,
                author.or(() -> pack.flatMap(PackManifest::author)),
                description.or(() -> pack.flatMap(PackManifest::description)),
                dependencies);
    }

    /** A file's name without its version and its ending, which all versions of a plugin are likely to share. */
    static String stemOf(String fileName) {
        return VERSION_IN_NAME.matcher(fileName).replaceFirst("").replaceFirst("(?i)\\.(jar|zip)$", "");
    }

    /** Such as {@code ; version 1.2, by Ann. Adds camps.}, to follow what the plugin offers. It is empty if nothing is known. */
    String about() {
        String credits = Stream.of(version.map("version "::concat), author.map("by "::concat))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
        return Printable.line((credits.isEmpty() ? "" : "; " + credits)
                + description.map(". "::concat).orElse(""));
    }
}
