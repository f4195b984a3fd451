package dev.stoa.app.server;

import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server in this process, on a free port of loopback. Its home has a space in its path. */
final class TestServer implements AutoCloseable {
    static final String CODE = "test-code";

    final Ssh ssh;

    private final StoaServer server;
    private final Path folder;
    private final List<String> log = new CopyOnWriteArrayList<>();

    /** {@code limits} are the fields of that object in the server's file. */
    TestServer(Path scratch, boolean open, String limits) throws IOException, StoreException {
        folder = Files.createDirectories(home(scratch).resolve("server"));
        if (Files.notExists(folder.resolve("server.json")) || !limits.isEmpty()) {
            Files.writeString(
                    folder.resolve("server.json"),
                    "{\"invitation\": \"" + CODE + "\", \"limits\": {" + limits.replace('\'', '"') + "}}");
        }
        server = StoaServer.start(new StoaServer.Setup(
                new StoaHome(home(scratch)),
                List.of(),
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                open,
                ZoneOffset.UTC,
                log::add));
        ssh = new Ssh(scratch, server.address().socket().getPort());
    }

    static Path home(Path scratch) {
        return scratch.resolve("the home");
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    String log() {
        return String.join("\n", log);
    }

    void awaitLog(String text) {
        SshProcess.until(() -> log().contains(text), () -> "The log never had '" + text + "':\n" + log());
    }

    @Override
    public void close() {
        server.close();
    }
}
