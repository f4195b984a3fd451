package dev.stoa.zombie.outbreak;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.zombie.outbreak.level.Level;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The levels in the order in which they are played, as the option that chooses one. Those that are dealt afresh come last. */
final class LevelList {
    static final String OPTION = "level";

    /** A check solves every one. */
    private static final int MOST_LEVELS = 500;

    private static final String DESCRIPTION = "The village to save.";

    /** In the order of plain mode's numbers, in which a level that leads up to another comes last, so that the older ones keep theirs. */
    private final List<Level> levels;
    /** In the order in which a person plays them. */
    private final List<Level> offered;

    LevelList(Content content) {
        levels = content.all(Level.class).stream()
                .sorted(Comparator.comparing((Level level) -> level.leadsUpTo().isPresent())
                        .thenComparing(level -> level.seed().isEmpty()))
                .toList();
        offered = levels.stream()
                .filter(level -> level.leadsUpTo().isEmpty())
                .flatMap(this::afterItsLeadUps)
                .toList();
    }

    private Stream<Level> afterItsLeadUps(Level level) {
        return Stream.concat(
                levels.stream()
                        .filter(other -> other.leadsUpTo().equals(Optional.of(level.id())))
                        .flatMap(this::afterItsLeadUps),
                Stream.of(level));
    }

    static List<Flaw> flaws(Content content) {
        List<Level> levels = content.all(Level.class);
        if (levels.isEmpty()) {
            return List.of(Flaw.of("There is nothing to play; add a level."));
        }
        if (levels.size() > MOST_LEVELS) {
            return List.of(Flaw.in(
                    levels.get(MOST_LEVELS),
                    "There may be " + MOST_LEVELS + " levels at the most, not " + levels.size() + "."));
        }
        List<Level> offered = new LevelList(content).offered;
        if (offered.size() < levels.size()) {
            return levels.stream()
                    .filter(level -> !offered.contains(level))
                    .map(level -> Flaw.in(
                            level, "Following 'leadsUpTo' from the level '" + level.id() + "' goes round in a circle."))
                    .toList();
        }
        Set<String> ids = new HashSet<>();
        return levels.stream()
                .filter(level -> !ids.add(level.id().toLowerCase(Locale.ROOT)))
                .map(level -> Flaw.in(
                        level,
                        "The id '" + level.id()
                                + "' differs from another level's only in its letter case, which --set ignores."))
                .toList();
    }

    /** Scripts and the daily game get the first level that a seed has a say in. */
    Option option() {
        return option(DESCRIPTION)
                .withLabels(levels.stream()
                        .collect(Collectors.toMap(Level::id, level -> new ValueLabel(level.name(), level.story()))));
    }

    private Option option(String description) {
        Level usual = levels.stream()
                .filter(level -> level.seed().isEmpty() && level.leadsUpTo().isEmpty())
                .findFirst()
                .orElse(levels.get(0));
        return Option.choice(
                OPTION, description, usual.id(), levels.stream().map(Level::id).toList());
    }

    /** A person sees the stars, and starts at the first level that they have not won. */
    Option optionFor(Stars stars) {
        Map<String, ValueLabel> labels = new HashMap<>();
        for (Level level : offered) {
            String chapter = level.chapter().isEmpty() ? "" : level.chapter() + " · ";
            String name = String.format(
                    Locale.ROOT,
                    "%s %2s  %s%s%s",
                    Stars.signs(stars.best(level)),
                    level.seed().isEmpty() ? "" : labels.size() + 1,
                    chapter,
                    level.name(),
                    stars.best(level) > stars.unaided(level) ? " (with hints)" : "");
            labels.put(level.id(), new ValueLabel(name, level.story()));
        }
        int unaided = levels.stream().mapToInt(stars::unaided).sum();
        int helped = levels.stream().mapToInt(stars::best).sum() - unaided;
        Option option = option(DESCRIPTION + " You have " + unaided + " of " + Stars.MOST * levels.size() + " stars"
                        + (helped > 0 ? ", and " + helped + " more with hints." : "."))
                .withLabels(labels)
                .showingFirst(offered.stream().map(Level::id).toList());
        return offered.stream()
                .filter(level -> stars.best(level) == 0)
                .findFirst()
                .map(level -> option.recommending(level.id()))
                .orElse(option);
    }

    Optional<Level> after(Level level) {
        return offered.stream().skip(offered.indexOf(level) + 1L).findFirst();
    }
}
