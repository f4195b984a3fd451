package dev.stoa.data.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.stoa.api.value.Value;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Turns value trees into JSON and back, for the files and output that Stoa writes itself. Bytes are written as {@code
 * {"$bytes": "BASE64"}}; a real key of that form gets one more {@code $}.
 */
public final class ValueJson {
    private static final String BYTES = "$bytes";
    private static final Pattern LIKE_BYTES = Pattern.compile("\\$+bytes");
    private static final Pattern WHOLE = Pattern.compile("-?[0-9]+");

    private static final int USUAL_LINE = 1024;

    private ValueJson() {}

    /** Returns JSON on one line. */
    public static String line(Value value) {
        return text(value, "");
    }

    /** Returns indented JSON. */
    public static String pretty(Value value) {
        return text(value, "  ");
    }

    private static String text(Value value, String indent) {
        StringBuilder text = new StringBuilder(USUAL_LINE);
        try {
            JsonWriter json = writer(text);
            json.setIndent(indent);
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Returns a writer whose output is safe to show in a terminal. */
    public static JsonWriter writer(Appendable out) {
        return new JsonWriter(new EscapingWriter(out));
    }

    public static void write(Value value, JsonWriter json) throws IOException {
        if (value instanceof Value.Fields fields) {
            json.beginObject();
            for (Map.Entry<String, Value> field : fields.byName().entrySet()) {
                json.name(looksLikeBytes(field.getKey()) ? "$" + field.getKey() : field.getKey());
                write(field.getValue(), json);
            }
            json.endObject();
        } else if (value instanceof Value.Items items) {
            json.beginArray();
            for (Value item : items.values()) {
                write(item, json);
            }
            json.endArray();
        } else if (value instanceof Value.Whole whole) {
            json.value(whole.value());
        } else if (value instanceof Value.Decimal decimal) {
            json.value(decimal.value());
        } else if (value instanceof Value.Chars chars) {
            json.value(chars.value());
        } else if (value instanceof Value.Flag flag) {
            json.value(flag.value());
        } else if (value instanceof Value.Bytes bytes) {
            String base64 = Base64.getEncoder().encodeToString(bytes.toArray());
            json.beginObject().name(BYTES).value(base64).endObject();
        }
    }

    /**
     * Reads one strict JSON value and nothing after it. A null field is left out.
     *
     * @throws IOException if the text is not such JSON; the message names the line and column
     */
    public static Value read(Reader in) throws IOException {
        JsonReader json = new JsonReader(in);
        json.setStrictness(Strictness.STRICT);
        try {
            Value value = read(json);
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("Text after the end at " + json.getPath());
            }
            return value;
        } catch (IllegalStateException | IllegalArgumentException e) {
            throw new IOException("Unreadable value at " + json.getPath(), e);
        }
    }

    private static Value read(JsonReader json) throws IOException {
        return switch (json.peek()) {
            case BEGIN_OBJECT -> readObject(json);
            case BEGIN_ARRAY -> readArray(json);
            case BOOLEAN -> new Value.Flag(json.nextBoolean());
            case NUMBER -> number(json.nextString());
            default -> new Value.Chars(json.nextString());
        };
    }

    private static Value readObject(JsonReader json) throws IOException {
        Map<String, Value> fields = new LinkedHashMap<>();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (name.equals(BYTES) && fields.isEmpty()) {
                Value bytes = new Value.Bytes(Base64.getDecoder().decode(json.nextString()));
                json.endObject();
                return bytes;
            }
            if (json.peek() == JsonToken.NULL) {
                json.nextNull();
            } else {
                fields.put(looksLikeBytes(name) ? name.substring(1) : name, read(json));
            }
        }
        json.endObject();
        return new Value.Fields(fields);
    }

    private static Value readArray(JsonReader json) throws IOException {
        List<Value> items = new ArrayList<>();
        json.beginArray();
        while (json.hasNext()) {
            items.add(read(json));
        }
        json.endArray();
        return new Value.Items(items);
    }

    private static Value number(String digits) {
        return WHOLE.matcher(digits).matches()
                ? new Value.Whole(Long.parseLong(digits))
                : new Value.Decimal(Double.parseDouble(digits));
    }

    private static boolean looksLikeBytes(String key) {
        return key.startsWith("$") && LIKE_BYTES.matcher(key).matches();
    }
}
