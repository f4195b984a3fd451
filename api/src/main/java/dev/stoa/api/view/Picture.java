package dev.stoa.api.view;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * A drawing in characters, such as a monster's figure. It is decoration: it is never wrapped, plain mode leaves it out, and a {@link Split} draws
 * no line beside it. It stands in the middle of its room.
 *
 * @param lines its rows, from the top
 * @since 1.2
 */
public record Picture(List<Text> lines) implements View {
    /**
     * Copies the list.
     *
     * @param lines its rows, from the top
     */
    public Picture {
        lines = List.copyOf(lines);
    }

    /**
     * Makes a picture in one colour.
     *
     * @param lines its rows, from the top
     * @param style its colour
     * @return the picture
     */
    public static Picture of(List<String> lines, Style style) {
        return new Picture(lines.stream().map(line -> Text.of(line, style)).toList());
    }

    /**
     * Makes a picture in several colours from two texts of the same shape.
     *
     * @param drawing its rows, as a text block
     * @param colours under each character of the drawing, a key of the palette; any other character, or none, is plain
     * @param palette the style that each key stands for
     * @return the picture
     */
    public static Picture painted(String drawing, String colours, Map<Character, Style> palette) {
        Iterator<String> keys = colours.lines().iterator();
        return new Picture(drawing.lines()
                .map(line -> painted(line.codePoints().toArray(), keys.hasNext() ? keys.next() : "", palette))
                .toList());
    }

    private static Text painted(int[] points, String keys, Map<Character, Style> palette) {
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < points.length; i++) {
            spans.add(new Span(
                    Character.toString(points[i]),
                    i < keys.length() ? palette.getOrDefault(keys.charAt(i), Style.PLAIN) : Style.PLAIN));
        }
        return new Text(spans);
    }

    @Override
    public Kind kind() {
        return Kind.PICTURE;
    }
}
