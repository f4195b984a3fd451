package example.bulls;

import java.util.List;
import java.util.stream.IntStream;

/** What a guess is told: its digits that are in the right place, and those that are in the code elsewhere. */
record Answer(int bulls, int cows) {
    static final int DIGITS = 4;

    /** All 5,040 codes, in order. */
    static final List<String> CODES = List.copyOf(IntStream.range(0, 10_000)
            .mapToObj(number -> Integer.toString(10_000 + number).substring(1))
            .filter(code -> code.chars().distinct().count() == DIGITS)
            .toList());

    static Answer to(String guess, String code) {
        int bulls = 0;
        int cows = 0;
        for (int place = 0; place < DIGITS; place++) {
            int found = code.indexOf(guess.charAt(place));
            bulls += found == place ? 1 : 0;
            cows += found >= 0 && found != place ? 1 : 0;
        }
        return new Answer(bulls, cows);
    }

    String inWords() {
        return bulls + (bulls == 1 ? " bull, " : " bulls, ") + cows + (cows == 1 ? " cow" : " cows");
    }
}
