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

/** The levels in the order in which they are played, as the option that chooses one. Those that are dealt afresh come last. */
final class LevelList {
    static final String OPTION = "level";

    /** A check solves every one. */
    private static final int MOST_LEVELS = 500;

    private static final String DESCRIPTION = "The village to save.";

    private final List<Level> levels;

    LevelList(Content content) {
        levels = content.all(Level.class).stream()
                .sorted(Comparator.comparing(level -> level.seed().isEmpty()))
                .toList();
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
        return option(DESCRIPTION);
    }

    private Option option(String description) {
        Level usual = levels.stream()
                .filter(level -> level.seed().isEmpty())
                .findFirst()
                .orElse(levels.get(0));
        return Option.choice(
                OPTION, description, usual.id(), levels.stream().map(Level::id).toList());
    }

    /** A person sees the stars, and starts at the first level that has none. */
    Option optionFor(Stars stars) {
        Map<String, ValueLabel> labels = new HashMap<>();
        for (Level level : levels) {
            String chapter = level.chapter().isEmpty() ? "" : level.chapter() + " · ";
            String name = String.format(
                    Locale.ROOT,
                    "%s %2d  %s%s",
                    Stars.signs(stars.at(level)),
                    labels.size() + 1,
                    chapter,
                    level.name());
            labels.put(level.id(), new ValueLabel(name, level.story()));
        }
        int earned = levels.stream().mapToInt(stars::at).sum();
        Option option = option(DESCRIPTION + " You have " + earned + " of " + Stars.MOST * levels.size() + " stars.")
                .withLabels(labels);
        return levels.stream()
                .filter(level -> stars.at(level) == 0)
                .findFirst()
                .map(level -> option.recommending(level.id()))
                .orElse(option);
    }

    Optional<Level> after(Level level) {
        return levels.stream().skip(levels.indexOf(level) + 1L).findFirst();
    }
}
