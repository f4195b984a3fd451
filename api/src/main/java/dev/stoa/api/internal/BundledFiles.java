package dev.stoa.api.internal;

import dev.stoa.api.content.PackFiles;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A folder in the jar or classes folder that a class came from. It reads that place directly, since the class loader
 * would prefer another jar's resource of the same name.
 */
public final class BundledFiles implements PackFiles {
    private final Path origin;
    private final String prefix;

    public BundledFiles(Class<?> anchor, String folder) {
        try {
            origin = Path.of(
                    anchor.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(anchor.getName() + " was not loaded from a file.", e);
        }
        prefix = folder.replaceAll("^/+|/+$", "") + "/";
    }

    @Override
    public String name() {
        return origin + "/" + prefix.substring(0, prefix.length() - 1);
    }

    @Override
    public List<String> paths() throws IOException {
        if (Files.isDirectory(origin)) {
            Path root = origin.resolve(prefix);
            try (Stream<Path> files = Files.walk(root)) {
                return files.filter(Files::isRegularFile)
                        .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                        .sorted()
                        .toList();
            }
        }
        try (ZipFile jar = new ZipFile(origin.toFile())) {
            return jar.stream()
                    .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(prefix))
                    .map(entry -> entry.getName().substring(prefix.length()))
                    .sorted()
                    .toList();
        }
    }

    @Override
    public InputStream open(String path) throws IOException {
        if (Files.isDirectory(origin)) {
            return Files.newInputStream(origin.resolve(prefix + path));
        }
        ZipFile jar = new ZipFile(origin.toFile());
        ZipEntry entry = jar.getEntry(prefix + path);
        if (entry == null) {
            jar.close();
            throw new NoSuchFileException(name() + "/" + path);
        }
        return new BufferedInputStream(jar.getInputStream(entry)) {
            @Override
            public void close() throws IOException {
                jar.close();
            }
        };
    }
}
