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
import java.util.ArrayList;
import java.util.List;

/** A pack in a folder. It reads nothing outside the folder, wherever its links point. */
final class FolderFiles implements PackFiles {
    private final Path folder;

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
        List<String> paths = new ArrayList<>();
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
                paths.add(root.relativize(file).toString().replace(File.separatorChar, '/'));
                return paths.size() > Limits.FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                return !file.equals(root) && hidden(file)
                        ? FileVisitResult.CONTINUE
                        : super.visitFileFailed(file, failure);
            }
        });
        return paths;
    }

    @Override
    public InputStream open(String path) throws IOException {
        Path file = folder.resolve(path).toRealPath();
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
