package dev.stoa.data.pack;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.Quota;
import dev.stoa.data.text.SourceLocation;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The problems of one pack, each once: a mistake in an entry would otherwise show in all that extend it. */
final class ProblemCollector implements Consumer<Problem> {
    /** Comparisons of names. Without a bound, many wrong ids among many right ones would take quadratic time. */
    private static final int HINT_EFFORT = 300_000;

    private final Set<Problem> found = new LinkedHashSet<>();
    private final Quota quota = PackLimits.problems();
    private long effort;

    @Override
    public void accept(Problem problem) {
        if (found.add(problem)) {
            quota.spend(1, problem.place());
        }
    }

    void add(SourceLocation location, String message) {
        accept(new Problem(location, message));
    }

    /** Does some checking, which a limit may cut short. Returns whether it ran to its end. */
    boolean during(Runnable checking) {
        try {
            checking.run();
            return true;
        } catch (LimitException e) {
            if (found.stream()
                    .noneMatch(known -> known.message().equals(e.problem().message()))) {
                found.add(e.problem());
            }
            return false;
        }
    }

    /** Ends a sentence about an unknown name. */
    String hint(String typed, Collection<String> known) {
        effort += known.size();
        return effort > HINT_EFFORT ? "." : Spelling.hint(typed, known);
    }

    /** Reads a node as a record, and reports all that does not fit. */
    <T> Reading<T> inspect(SourceNode node, Class<T> type, List<Class<? extends Record>> subtypes) {
        Reading<T> reading = Mapper.inspect(node.value(), type, subtypes);
        reading.mismatches().forEach(wrong -> add(node.locate(wrong.path(), wrong.inName()), wrong.message()));
        return reading;
    }

    List<Problem> sorted() {
        return found.stream().sorted(Comparator.comparing(Problem::place)).toList();
    }
}
