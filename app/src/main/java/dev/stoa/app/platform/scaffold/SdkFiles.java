package dev.stoa.app.platform.scaffold;

import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The jars that a project needs from this installation.
 *
 * @param api the API's jar
 * @param mode what an extension compiles against: its mode's SPI, or the jar of a mode that does not come with Stoa
 * @param manuals sources and Javadoc, where the installation has them
 * @param forTests what only tests run: the reader of packs, and a built-in mode itself
 */
public record SdkFiles(Path api, Optional<Path> mode, List<Path> manuals, List<Path> forTests) {
    public static SdkFiles forMode() {
        return new SdkFiles(
                library("stoa-api-"),
                Optional.empty(),
                jarsIn("sdk", "stoa-api-[0-9.]+-.*"),
                List.of(library("stoa-data-"), library("gson-"), library("commons-io-")));
    }

    public static SdkFiles forExtension(GameMode mode, boolean builtIn) {
        Path jar = jarOf(ExtendedMode.baseOf(mode));
        if (!Files.isRegularFile(jar)) {
            throw new HostException("The mode '" + mode.info().id() + "' runs from the folder " + jar
                    + "; give its jar, for the project to keep.");
        }
        SdkFiles usual = forMode();
        if (!builtIn) {
            return new SdkFiles(usual.api, Optional.of(jar), usual.manuals, usual.forTests);
        }
        String spi = Pattern.quote(String.valueOf(jar.getFileName()).replaceFirst("\\.jar$", "-spi"));
        return new SdkFiles(
                usual.api,
                jarsIn("sdk", spi).stream().findFirst(),
                Stream.concat(usual.manuals.stream(), jarsIn("sdk", spi + "-.*").stream())
                        .toList(),
                Stream.concat(usual.forTests.stream(), Stream.of(jar)).toList());
    }

    private static Path jarOf(GameMode mode) {
        try {
            return Path.of(mode.getClass()
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new HostException("The jar of the mode '" + mode.info().id() + "' cannot be found.", e);
        }
    }

    private static Path library(String prefix) {
        return jarsIn("lib", prefix + ".*").stream()
                .findFirst()
                .orElseThrow(() -> new HostException("The jar " + prefix + "*.jar is missing from "
                        + root().resolve("lib") + "; start Stoa with its launcher, or install it again."));
    }

    private static Path root() {
        return Path.of(System.getProperty("stoa.root", "."));
    }

    private static List<Path> jarsIn(String folder, String stem) {
        try (Stream<Path> files = Files.list(root().resolve(folder))) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches(stem + "\\.jar"))
                    .sorted()
                    .toList();
        } catch (IOException missing) {
            return List.of();
        }
    }
}
