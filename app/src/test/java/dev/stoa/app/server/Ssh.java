package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.stoa.app.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** OpenSSH's client, for a server on loopback. It has keys and known hosts of its own, and reads nothing of the user's. */
public record Ssh(Path folder, int port) {
    public Ssh {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(":")).anyMatch(dir -> Files.isExecutable(Path.of(dir, "ssh"))),
                "ssh is not installed");
    }

    /** Returns a player's private key, which is made at its first use. */
    public Path key(String name) {
        return key(name, "ed25519");
    }

    public Path key(String name, String type) {
        Path key = folder.resolve("key-" + name);
        if (!Files.exists(key)) {
            List<String> size = type.equals("rsa") ? List.of("-b", "2048") : List.of();
            List<String> command = Stream.concat(
                            Stream.of("ssh-keygen", "-q", "-t", type, "-N", "", "-f", key.toString()), size.stream())
                    .toList();
            assertThat(new SshProcess(command, true).finish("").status()).isZero();
        }
        return key;
    }

    /** The command line for a player, with {@code flags} for ssh before the host and {@code words} after it. Both are split at spaces. */
    public List<String> command(String flags, String name, String words) {
        return command(flags, name, key(name), words);
    }

    public List<String> command(String flags, String name, Path key, String words) {
        List<String> command = new ArrayList<>(
                List.of("ssh", "-F", "/dev/null", "-i", key.toString(), "-p", String.valueOf(port), "-l", name));
        Stream.of(
                        "IdentitiesOnly=yes",
                        "IdentityAgent=none",
                        "UserKnownHostsFile=" + folder.resolve("known_hosts"),
                        "GlobalKnownHostsFile=/dev/null",
                        "StrictHostKeyChecking=accept-new")
                .forEach(option -> command.addAll(List.of("-o", option)));
        Stream.of((flags + " -- 127.0.0.1 " + words).split(" "))
                .filter(word -> !word.isEmpty())
                .forEach(command::add);
        return command;
    }

    /** Starts a command with no terminal. */
    public SshProcess open(String name, String words) {
        return open("-T", name, words);
    }

    /** The client's usual key exchange takes it a tenth of a second, so these use a quicker one. */
    public SshProcess open(String flags, String name, String words) {
        return new SshProcess(command("-o KexAlgorithms=curve25519-sha256 " + flags, name, words), true);
    }

    /** Runs a command with no input. */
    public Cli.Result run(String name, String words) {
        return open(name, words).finish("");
    }

    /** Expects success, and returns stdout. */
    public String ok(String name, String words) {
        Cli.Result result = run(name, words);
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    /** Creates a shared match, and returns its id. */
    public String create(String name, String modeAndFlags) {
        return run(name, "play " + modeAndFlags + " --json")
                .lastObject()
                .get("match")
                .getAsString();
    }
}
