package dev.stoa.data.pack;

import dev.stoa.api.content.PackFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A pack in a folder. It reads nothing outside the folder, wherever its links point. */
final class FolderFiles implements PackFiles {
    private final Path folder;

    /** In an ASCII locale, a name with accents cannot be turned back into its path. */
    private final Map<String, Path> files = new LinkedHashMap<>();

    FolderFiles(Path folder) {
        this.folder = folder;
    }

    @Override
    public String name() {
        return folder.toString();
    }

    @Override
    public List<String> paths() throws IOException {
        Path root = folder.toRealPath();
        files.clear();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return !inner.equals(root) && hidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!hidden(file)
                        && Files.isDirectory(file)
                        && !file.toRealPath().startsWith(root)) {
                    throw new IOException("the link " + root.relativize(file) + " leads out of the pack");
                }
                files.put(root.relativize(file).toString().replace(File.separatorChar, '/'), file);
                return files.size() > PackLimits.FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                return !file.equals(root) && hidden(file)
                        ? FileVisitResult.CONTINUE
                        : super.visitFileFailed(file, failure);
            }
        });
        return List.copyOf(files.keySet());
    }

    @Override
    public InputStream open(String path) throws IOException {
        Path file = Objects.requireNonNull(files.get(path)).toRealPath();
        if (!file.startsWith(folder.toRealPath())) {
            throw new IOException("it is a link that leads out of the pack");
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException("it is not an ordinary file");
        }
        return Files.newInputStream(file);
    }

    private static boolean hidden(Path path) {
        return PackTree.hidden(String.valueOf(path.getFileName()));
    }
}
