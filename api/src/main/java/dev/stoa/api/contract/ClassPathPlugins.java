package dev.stoa.api.contract;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.content.PackFiles;
import dev.stoa.api.internal.PackReader;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Gives a test the modes, extensions and packs on its class path, found through the services by which Stoa finds them.
 *
 * @since 1.1
 */
public final class ClassPathPlugins {
    private ClassPathPlugins() {}

    /**
     * Finds a mode.
     *
     * @param id the mode's id
     * @return the mode, with every extension of it on the class path
     * @throws IllegalArgumentException if there is no such mode
     */
    public static GameMode mode(String id) {
        GameMode mode = services(GameMode.class)
                .filter(each -> each.info().id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "No jar on the class path names the mode '" + id + "' in META-INF/services."));
        return ExtendedMode.of(
                mode,
                services(ModeExtension.class)
                        .filter(each -> each.mode().equals(id))
                        .toList());
    }

    /**
     * Loads a mode's real content. It needs Stoa's data jar and Gson on the class path.
     *
     * @param mode the mode
     * @param packs folders or zips of further packs
     * @return the entries of every pack that a {@link ContentProvider} offers for the mode, and of the further ones
     * @throws IllegalArgumentException with every problem, as {@code stoa check} words it, if a pack has any
     */
    public static Content content(GameMode mode, Path... packs) {
        PackReader reader = services(PackReader.class)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Reading packs needs stoa-data and Gson, from Stoa's lib folder, on the class path."));
        List<CodeSource> homes = List.of(sourceOf(reader), sourceOf(ExtendedMode.baseOf(mode)));
        List<PackFiles> base = new ArrayList<>();
        List<PackFiles> bundled = new ArrayList<>();
        services(ContentProvider.class)
                .forEach(provider -> (homes.contains(sourceOf(provider)) ? base : bundled).addAll(provider.packs()));
        return reader.read(mode, base, bundled, List.of(packs));
    }

    private static CodeSource sourceOf(Object service) {
        return service.getClass().getProtectionDomain().getCodeSource();
    }

    private static <T> Stream<T> services(Class<T> service) {
        return ServiceLoader.load(service).stream().map(ServiceLoader.Provider::get);
    }
}
