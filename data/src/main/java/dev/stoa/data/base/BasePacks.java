package dev.stoa.data.base;

import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.content.PackFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Offers every folder under {@code packs/} in this module's resources, just as a stranger's jar would offer its own. */
public final class BasePacks implements ContentProvider {
    private static final String ROOT = "packs";

    @Override
    public List<PackFiles> packs() {
        try {
            return PackFiles.beside(getClass(), ROOT).paths().stream()
                    .filter(path -> path.contains("/"))
                    .map(path -> path.substring(0, path.indexOf('/')))
                    .distinct()
                    .map(folder -> PackFiles.beside(getClass(), ROOT + "/" + folder))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
