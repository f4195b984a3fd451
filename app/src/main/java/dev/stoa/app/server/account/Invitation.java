package dev.stoa.app.server.account;

import dev.stoa.api.host.HostException;
import dev.stoa.app.server.guard.TokenBucket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The code that a new player needs. Guesses from one address are slowed down, however many connections they come through. */
public final class Invitation {
    /** It lacks the characters that are mistaken for each other. */
    private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final int GROUPS = 3;
    private static final int GROUP_LENGTH = 4;
    private static final int GUESSES_AT_ONCE = 3;
    private static final double GUESSES_A_SECOND = 0.5;
    private static final Duration AFTER_A_WRONG_GUESS = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private final String code;
    private final Consumer<Duration> sleep;
    private final Map<String, TokenBucket> guessesByAddress = new HashMap<>();

    /** {@code sleep} makes the guessing thread wait. */
    public Invitation(String code, Consumer<Duration> sleep) {
        this.code = code;
        this.sleep = sleep;
    }

    public static String newCode() {
        SecureRandom random = new SecureRandom();
        return Stream.generate(() -> random.ints(GROUP_LENGTH, 0, ALPHABET.length())
                        .mapToObj(index -> ALPHABET.substring(index, index + 1))
                        .collect(Collectors.joining()))
                .limit(GROUPS)
                .collect(Collectors.joining("-"));
    }

    /**
     * Checks a guess, whatever its letter case, spaces and hyphens. After too many wrong ones even the right one waits, so that
     * the time of the answer tells nothing.
     *
     * @throws HostException if the address would have to wait too long
     */
    public boolean accepts(String guess, String address) {
        boolean right = MessageDigest.isEqual(normal(guess), normal(code));
        sleep.accept(takeTurn(address, right).plus(right ? Duration.ZERO : AFTER_A_WRONG_GUESS));
        return right;
    }

    private synchronized Duration takeTurn(String address, boolean right) {
        guessesByAddress.values().removeIf(TokenBucket::isFull);
        TokenBucket guesses =
                guessesByAddress.computeIfAbsent(address, any -> new TokenBucket(GUESSES_AT_ONCE, GUESSES_A_SECOND));
        Duration wait = guesses.debt();
        if (wait.compareTo(LONGEST_WAIT) > 0) {
            throw new HostException("Too many wrong codes have come from your address. Try again in a minute.");
        }
        guesses.take(right ? 0 : 1);
        return wait;
    }

    private static byte[] normal(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "").getBytes(StandardCharsets.UTF_8);
    }
}
