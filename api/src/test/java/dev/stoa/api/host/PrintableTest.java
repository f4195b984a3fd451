package dev.stoa.api.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void nothingThatSteersATerminalIsLeft() {
        assertThat(Printable.line("a\033[2Jb\u009bc\u202ed\ud800e\tf\ng")).isEqualTo("a?[2Jb?c?d?e f g");
    }

    @Test
    void namesInAnyScriptAreKept() {
        assertThat(Printable.line("Ξίφος 剣 👩‍🚀 é")).isEqualTo("Ξίφος 剣 👩‍🚀 é");
    }
}
