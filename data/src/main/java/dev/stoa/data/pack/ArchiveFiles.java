package dev.stoa.data.pack;

import dev.stoa.api.content.PackFiles;
import dev.stoa.data.text.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A pack in a zip or jar, which is never unpacked to disk. After {@link #close} it opens again on demand. */
final class ArchiveFiles implements PackFiles, Closeable {
    private final Path archive;
    private final Map<String, ZipEntry> entries = new LinkedHashMap<>();
    private @Nullable ZipFile zip;

    ArchiveFiles(Path archive) {
        this.archive = archive;
    }

    @Override
    public String name() {
        return archive.toString();
    }

    @Override
    public List<String> paths() throws IOException {
        entries.clear();
        for (ZipEntry entry : zip().stream().limit(PackLimits.FILES + 1L).toList()) {
            // Some Windows tools write backslashes, and some Unix tools start every name with "./".
            String path = entry.getName().replace('\\', '/').replaceFirst("^\\./", "");
            if (path.startsWith("/") || ("/" + path).contains("/../")) {
                throw new IOException("the name " + Problem.quote(path) + " leads out of the pack");
            }
            if (entries.put(path, entry) != null && !path.endsWith("/")) {
                throw new IOException("it holds " + Problem.quote(path) + " twice");
            }
        }
        return List.copyOf(entries.keySet());
    }

    @Override
    public InputStream open(String path) throws IOException {
        ZipEntry entry = entries.get(path);
        InputStream in = entry == null ? null : zip().getInputStream(entry);
        if (entry == null || in == null) {
            throw new NoSuchFileException(path);
        }
        // ZipFile itself never compares checksums, so a damaged digit would pass unseen.
        return new CheckedInputStream(in, new CRC32()) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("wrong checksum");
                }
                return count;
            }
        };
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
            zip = null;
        }
    }

    private ZipFile zip() throws IOException {
        if (zip == null) {
            if (!Files.readAttributes(archive, BasicFileAttributes.class).isRegularFile()) {
                throw new IOException("it is not an ordinary file");
            }
            try {
                zip = new ZipFile(archive.toFile());
            } catch (ZipException namesAreNotUtf8) {
                zip = new ZipFile(archive.toFile(), Charset.forName("IBM437"));
            }
        }
        return zip;
    }
}
