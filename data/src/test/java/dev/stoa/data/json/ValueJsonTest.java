package dev.stoa.data.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.value.Value;
import dev.stoa.data.store.Digest;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueJsonTest {
    private static Value reread(Value value) throws IOException {
        byte[] stored = ValueJson.line(value).getBytes(StandardCharsets.UTF_8);
        return ValueJson.read(new StringReader(new String(stored, StandardCharsets.UTF_8)));
    }

    @Test
    void everyKindOfValueComesBack() throws IOException {
        Value value = new ObjectBuilder()
                .with("$bytes", "a key that only looks like bytes")
                .with("bytes", new Value.Bytes(new byte[] {0, -1}))
                .with("whole", Long.MIN_VALUE)
                .with("decimal", new Value.Decimal(2.0))
                .each("flags", List.of(true, false), Value.Flag::new)
                .with("text", "Ξίφος 👩‍🚀 ")
                .value();
        assertThat(reread(value)).isEqualTo(value);
    }

    @Test
    void halfASurrogatePairCannotSpoilAFile() throws IOException {
        Value broken = new Value.Chars("a\ud800");
        assertThat(reread(broken)).isEqualTo(new Value.Chars("a?"));
        assertThat(Digest.of(reread(broken))).isEqualTo(Digest.of(broken));
    }

    @Test
    void nothingThatSteersATerminalIsWrittenRaw() {
        assertThat(ValueJson.line(new Value.Chars("\033\u009b\u202eé"))).isEqualTo("\"\\u001b\\u009b\\u202eé\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{} x", "[null]", "{\"$bytes\": \"!\"}", "99999999999999999999", "1e999"})
    void whatIsNoValueIsRefused(String text) {
        assertThatThrownBy(() -> ValueJson.read(new StringReader(text))).isInstanceOf(IOException.class);
    }
}
