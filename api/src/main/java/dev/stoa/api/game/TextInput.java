package dev.stoa.api.game;

import dev.stoa.api.internal.Graphemes;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text that an action takes. See {@link Action#typing}.
 *
 * @since 1.1
 */
public final class TextInput {
    private static final int LONGEST = 500;

    /** What could not be shown or stored as it is: controls, line breaks, direction overrides and broken surrogates. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]");

    private final String prompt;
    private final int maxLength;
    private final List<String> samples;

    TextInput(String prompt, int maxLength, List<String> samples) {
        if (maxLength < 1 || maxLength > LONGEST) {
            throw new IllegalArgumentException(
                    "A text's limit must be from 1 to " + LONGEST + ", not " + maxLength + ".");
        }
        if (samples.isEmpty()) {
            throw new IllegalArgumentException("An action that takes text needs at least one sample, for the bots.");
        }
        this.prompt = Objects.requireNonNull(prompt, "an action has a null prompt");
        this.maxLength = maxLength;
        this.samples = List.copyOf(samples);
    }

    /** {@return what the player is asked} */
    public String prompt() {
        return prompt;
    }

    /** {@return the most characters, counted as a reader counts them: a letter with its accents is one, and so is any emoji} */
    public int maxLength() {
        return maxLength;
    }

    /** {@return texts that the game would take now; players never see them} */
    public List<String> samples() {
        return samples;
    }

    /**
     * Gives the text that the mode gets. A mode may count code points, as 1.1 did, so a text that has too many of those gets
     * its accents composed with their letters. Any other text is left as it was typed.
     */
    String checked(String typed) {
        boolean overlong = typed.codePointCount(0, typed.length()) > maxLength;
        String text = overlong ? Normalizer.normalize(typed, Normalizer.Form.NFC) : typed;
        if (text.isBlank()) {
            throw new RefusedException("Nothing was typed.");
        }
        if (overlong && Graphemes.count(text) > maxLength) {
            throw new RefusedException("The text may have " + maxLength + " characters at the most.");
        }
        if (UNPRINTABLE.matcher(text).find()) {
            throw new RefusedException("The text must be one line, with no control characters.");
        }
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextInput that
                && prompt.equals(that.prompt)
                && maxLength == that.maxLength
                && samples.equals(that.samples);
    }

    @Override
    public int hashCode() {
        return prompt.hashCode();
    }
}
