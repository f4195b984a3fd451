package dev.stoa.ui.text;

import dev.stoa.api.view.Tile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Spells a screen's signs in ASCII. On a board or a grid, different signs stay different: one that has no look-alike, or
 * whose look-alike is taken, gets a letter of its tile's name. It keeps that letter for as long as the screen is open.
 */
public final class AsciiSigns {
    private static final String SPARE = "&%$@=~^ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    /** The character that each code point has been given. */
    private final Map<Integer, Character> given = new HashMap<>();

    /** Spells a glyph in as many cells as it had, so that nothing on a screen moves. In a legend, a sign gets its letter. */
    public synchronized String glyph(String glyph, int cells) {
        int point = glyph.codePointAt(0);
        char standIn = Ascii.standIn(point);
        return padded(standIn == '?' ? given.getOrDefault(point, '?') : standIn, cells);
    }

    private static String padded(char standIn, int cells) {
        return cells < 2 ? String.valueOf(standIn) : standIn + (standIn == '?' ? "?" : " ");
    }

    /** Gives a spelling for each of the tiles that are shown together. */
    public synchronized Function<Tile, String> spell(List<Tile> tiles) {
        Set<String> taken = new HashSet<>();
        Map<String, String> names = new TreeMap<>();
        for (Tile tile : tiles) {
            String sign = tile.ascii().orElse(tile.sign().text());
            if (needsLetter(sign)) {
                names.putIfAbsent(sign, tile.name());
            } else {
                taken.add(spelt(sign).strip());
            }
        }
        Map<String, String> spelling = new HashMap<>();
        names.keySet().stream()
                .sorted(Comparator.comparing((String sign) -> !given.containsKey(pointOf(sign)))
                        .thenComparing(sign -> Ascii.standIn(pointOf(sign)) == '?'))
                .forEachOrdered(sign -> spelling.put(sign, choose(sign, names.getOrDefault(sign, ""), taken)));
        return tile -> tile.ascii()
                .orElse(spelling.getOrDefault(tile.sign().text(), tile.sign().text()));
    }

    /** The box-drawing characters are lines and corners, which may well look alike. */
    private static boolean needsLetter(String sign) {
        return pointOf(sign) > 0 && (pointOf(sign) < '─' || pointOf(sign) > '╿');
    }

    /** The first code point that is neither ASCII nor a space, or 0. */
    private static int pointOf(String sign) {
        return sign.codePoints()
                .filter(point -> point > '~' && !Character.isSpaceChar(point))
                .findFirst()
                .orElse(0);
    }

    private String choose(String sign, String name, Set<String> taken) {
        int point = pointOf(sign);
        int start = sign.indexOf(point);
        int end = TextWidth.glyphEnd(sign, start);
        for (char letter : candidates(point, name).toCharArray()) {
            String text = spelt(sign.substring(0, start))
                    + padded(letter, TextWidth.glyphWidth(sign, start, end))
                    + spelt(sign.substring(end));
            if (letter != '?' && taken.add(text.strip())) {
                given.putIfAbsent(point, letter);
                return text;
            }
        }
        return sign;
    }

    /** In order of preference. The letters that other signs have had come last. */
    private String candidates(int point, String name) {
        String letters = Ascii.text(name).replaceAll("[^A-Za-z]", "");
        String fresh = letters.toUpperCase(Locale.ROOT) + letters.toLowerCase(Locale.ROOT) + SPARE;
        StringBuilder all =
                new StringBuilder().append(given.getOrDefault(point, '?')).append(Ascii.standIn(point));
        fresh.chars().filter(letter -> !given.containsValue((char) letter)).forEach(all::appendCodePoint);
        return all + fresh;
    }

    private String spelt(String text) {
        StringBuilder spelt = new StringBuilder();
        for (int start = 0, end; start < text.length(); start = end) {
            end = TextWidth.glyphEnd(text, start);
            spelt.append(glyph(text.substring(start, end), TextWidth.glyphWidth(text, start, end)));
        }
        return spelt.toString();
    }
}
