package dev.stoa.api.content;

import dev.stoa.api.internal.BundledFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The files of one pack, with {@code pack.json} among them: a named tree, as a folder or a zip is. */
public interface PackFiles {
    /**
     * Offers a folder of resources as a pack.
     *
     * @param anchor any class of the jar, or of the build's classes folder, that holds the resources
     * @param folder the folder's path from the root of the jar, such as {@code packs/base}
     * @return the files under that folder
     */
    static PackFiles beside(Class<?> anchor, String folder) {
        return new BundledFiles(anchor, folder);
    }

    /** {@return what problems are reported under, as in {@code NAME/monsters.json:3:14}} */
    String name();

    /**
     * Lists the files.
     *
     * @return their paths within the pack, with {@code /} between folders
     * @throws IOException if they cannot be listed
     */
    List<String> paths() throws IOException;

    /**
     * Opens a file.
     *
     * @param path one of {@link #paths}
     * @return its bytes; the caller closes the stream
     * @throws IOException if it cannot be read
     */
    InputStream open(String path) throws IOException;
}
