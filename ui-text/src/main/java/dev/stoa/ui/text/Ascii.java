package dev.stoa.ui.text;

import java.text.Normalizer;
import java.util.List;

/** Spells text for terminals that have ASCII alone. */
public final class Ascii {
    /** In each group, the first character stands in for the others. */
    private static final List<String> STAND_INS = List.of(
            "-─━═╌┄–—−‑‒░",
            "|│┃║╎┆¦",
            "+┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯†‡✚✝±",
            "#█▓■▉▊▋▌▐▀▄▇▆▅▪▣",
            ":▒÷┊",
            "_▁▂▃",
            ">→▸▶►›»⇒▷≥↦",
            "<←◂◀◄‹«⇐◁≤",
            "^↑▴▲△⌂",
            "v↓▾▼▽✓✔",
            ".·∙⋅…☆┈",
            "*•●★✦✧✶◆☼⚡❄",
            "S♠♤",
            "H♥♡❤",
            "D♦♢",
            "C♣♧",
            "o○◦◇◊□°",
            "x×✗✘✕☠⚔",
            "~≈∼",
            "=≡↔",
            "'‘’′",
            "\"“”″",
            "/╱",
            "\\╲",
            "!⚠¡",
            " \u00a0\u2009\u202f");

    /** Letters and chess pieces, each with its letter at the same place in {@link #LATIN}. */
    private static final String LETTERS = "αβγδεζηθικλμνξοπρσςτυφχψωøłđßæœı♔♕♖♗♘♙♚♛♜♝♞♟";

    private static final String LATIN = "avgdezitiklmnxoprsstyfhpooldsaoiKQRBNPkqrbnp";

    private Ascii() {}

    /** Spells running text, in which a sign may grow. */
    public static String text(String text) {
        StringBuilder spelt = new StringBuilder();
        for (int start = 0; start < text.length(); start = TextWidth.glyphEnd(text, start)) {
            int point = text.codePointAt(start);
            switch (point) {
                case '→' -> spelt.append("->");
                case '←' -> spelt.append("<-");
                case '…' -> spelt.append("...");
                case '≥' -> spelt.append(">=");
                case '≤' -> spelt.append("<=");
                case '±' -> spelt.append("+/-");
                case '·' -> spelt.append('-');
                default -> spelt.append(standIn(point));
            }
        }
        return spelt.toString();
    }

    /** The look-alike of a character, or {@code ?} if it has none. */
    static char standIn(int point) {
        if (point < 0x80) {
            return (char) point;
        }
        for (String group : STAND_INS) {
            if (group.indexOf(point) > 0) {
                return group.charAt(0);
            }
        }
        int bare = Normalizer.normalize(Character.toString(point), Normalizer.Form.NFKD)
                .codePointAt(0);
        if (bare < 0x80) {
            return (char) bare;
        }
        int letter = LETTERS.indexOf(Character.toLowerCase(bare));
        if (letter < 0) {
            return '?';
        }
        return Character.isUpperCase(bare) ? Character.toUpperCase(LATIN.charAt(letter)) : LATIN.charAt(letter);
    }
}
