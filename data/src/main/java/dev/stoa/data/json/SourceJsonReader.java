package dev.stoa.data.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.stoa.api.value.Value;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.Quota;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads JSON that a person wrote: it forgives comments and trailing commas, and keeps the place of every value. */
public final class SourceJsonReader {
    public static final int DEEPEST = 32;
    private static final double LARGEST_EXACT_WHOLE = 0x1p53;

    /** The values at the top of a file, and whether they stood in a list and are all that the file holds. */
    public record Document(List<SourceNode> values, boolean list, boolean complete) {}

    private final PositionTracker position;
    private final SyntaxErrorExplainer syntax = new SyntaxErrorExplainer();
    private final Quota values;
    private final Consumer<Problem> problems;
    private JsonReader json;

    private SourceJsonReader(PositionTracker position, Quota values, Consumer<Problem> problems) {
        this.position = position;
        this.values = values;
        this.problems = problems;
        this.json = strict(position.rest());
    }

    /**
     * Reads one value or a list of them. After bad syntax in a list, it goes on with the next object if it can find it.
     *
     * @throws LimitException if the text nests too deeply, or has more values than are allowed
     */
    public static Document read(String file, String text, Quota values, Consumer<Problem> problems) {
        SourceJsonReader reader =
                new SourceJsonReader(new PositionTracker(file, CommentStripper.blank(text)), values, problems);
        boolean list = reader.position.peek() == '[';
        List<SourceNode> found = new ArrayList<>();
        boolean complete = list ? reader.readList(found) : reader.readSingle(found);
        return new Document(found, list, complete);
    }

    private boolean readSingle(List<SourceNode> found) {
        try {
            found.add(node());
            return json.peek() == JsonToken.END_DOCUMENT;
        } catch (IOException badSyntax) {
            problems.accept(syntax.explain(position));
            return false;
        }
    }

    private boolean readList(List<SourceNode> found) {
        open(']');
        for (boolean complete = true; ; complete = false) {
            int itemStart = position.offset();
            try {
                json = strict(position.restAsList());
                json.beginArray();
                while (json.hasNext()) {
                    position.skip(',');
                    position.peek();
                    itemStart = position.offset();
                    found.add(node());
                }
                json.endArray();
                close();
                return json.peek() == JsonToken.END_DOCUMENT && complete;
            } catch (IOException badSyntax) {
                problems.accept(syntax.explain(position));
                if (!resumeAfter(itemStart)) {
                    return false;
                }
            }
        }
    }

    private boolean resumeAfter(int itemStart) {
        boolean between = syntax.depth() == 1 || (syntax.depth() > 1 && position.skipObject(itemStart));
        if (!between) {
            return false;
        }
        position.skip(',');
        if (position.peek() != '{') {
            return false;
        }
        syntax.backToOutermost();
        return true;
    }

    private SourceNode node() throws IOException {
        JsonToken token = json.peek();
        if (token == JsonToken.BEGIN_OBJECT) {
            return fields();
        }
        if (token == JsonToken.BEGIN_ARRAY) {
            return items();
        }
        if (token == JsonToken.NULL) {
            json.nextNull();
            return new SourceNode.Null(passScalar());
        }
        String text = token == JsonToken.BOOLEAN ? Boolean.toString(json.nextBoolean()) : json.nextString();
        SourceLocation location = passScalar();
        return new SourceNode.Scalar(
                location,
                switch (token) {
                    case BOOLEAN -> new Value.Flag(Boolean.parseBoolean(text));
                    case NUMBER -> number(text, location);
                    default -> new Value.Chars(text);
                });
    }

    private SourceNode fields() throws IOException {
        json.beginObject();
        SourceLocation location = open('}');
        Map<String, SourceNode.Member> members = new LinkedHashMap<>();
        while (json.hasNext()) {
            String name = json.nextName();
            SourceLocation namePlace = position.pass();
            syntax.readName();
            SourceNode.Member first = members.putIfAbsent(name, new SourceNode.Member(namePlace, node()));
            if (first != null) {
                problems.accept(new Problem(
                        namePlace,
                        "The key " + Problem.quote(name) + " is repeated; it was first given on line "
                                + first.namePlace().line() + "."));
            }
        }
        json.endObject();
        close();
        return new SourceNode.Fields(location, members);
    }

    private SourceNode items() throws IOException {
        json.beginArray();
        SourceLocation location = open(']');
        List<SourceNode> items = new ArrayList<>();
        while (json.hasNext()) {
            SourceNode item = node();
            if (item instanceof SourceNode.Null) {
                problems.accept(new Problem(item.place(), "A list cannot hold null."));
            } else {
                items.add(item);
            }
        }
        json.endArray();
        close();
        return new SourceNode.Items(location, items);
    }

    /** As in JSON Schema, 20.0 is a whole number. */
    private Value number(String digits, SourceLocation location) {
        double number = Double.parseDouble(digits);
        if (Double.isInfinite(number)) {
            problems.accept(new Problem(location, "The number " + Problem.quote(digits) + " is too large."));
            return new Value.Decimal(Math.copySign(Double.MAX_VALUE, number));
        }
        if (number == Math.rint(number) && Math.abs(number) < LARGEST_EXACT_WHOLE) {
            return new Value.Whole((long) number);
        }
        try {
            return new Value.Whole(Long.parseLong(digits));
        } catch (NumberFormatException notWhole) {
            return new Value.Decimal(number);
        }
    }

    private SourceLocation passScalar() {
        SourceLocation location = position.pass();
        values.spend(1, location);
        syntax.readValue();
        return location;
    }

    private SourceLocation open(char closer) {
        SourceLocation location = position.pass();
        values.spend(1, location);
        syntax.opened(closer, location);
        if (syntax.depth() > DEEPEST) {
            throw new LimitException(location, "Lists and objects nest deeper here than the limit of " + DEEPEST + ".");
        }
        return location;
    }

    private void close() {
        position.pass();
        syntax.closed();
    }

    private static JsonReader strict(Reader text) {
        JsonReader json = new JsonReader(text);
        json.setStrictness(Strictness.STRICT);
        return json;
    }
}
