package dev.stoa.api.internal;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.PackFiles;
import dev.stoa.api.mode.GameMode;
import java.nio.file.Path;
import java.util.List;

/**
 * The service that reads packs for {@code ClassPathPlugins}. Stoa's data jar provides it.
 *
 */
public interface PackReader {
    /**
     * Merges and checks a mode's packs.
     *
     * @param mode the mode, with any extensions
     * @param base the packs that come with the mode or with Stoa; here and below, those for other modes are passed over
     * @param bundled the packs in other jars
     * @param paths folders or zips of packs
     * @return the content
     * @throws IllegalArgumentException with every problem, if a pack has any
     */
    Content read(GameMode mode, List<PackFiles> base, List<PackFiles> bundled, List<Path> paths);
}
