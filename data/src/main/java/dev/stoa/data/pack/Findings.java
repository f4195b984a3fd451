package dev.stoa.data.pack;

import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a check finds in a pack that loads.
 *
 * @param problems what fails the check
 * @param notes what is doubtful or worth knowing, though no mistake
 */
public record Findings(List<Problem> problems, List<Problem> notes) {
    public static final Findings NONE = new Findings(List.of(), List.of());

    public Findings plus(Findings more) {
        return new Findings(
                Stream.concat(problems.stream(), more.problems.stream()).toList(),
                Stream.concat(notes.stream(), more.notes.stream()).toList());
    }
}
