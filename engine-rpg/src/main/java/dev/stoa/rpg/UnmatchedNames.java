package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Collected;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Weapon;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the collections, marks and themes that match nothing. They are plain words and no ids, so a misspelt one is no error, and would go unnoticed. */
final class UnmatchedNames {
    private static final List<Class<? extends Collected>> COLLECTED = List.of(
            MonsterKind.class,
            Weapon.class,
            Armor.class,
            Potion.class,
            Spell.class,
            Perk.class,
            SecondPhase.class,
            Relic.class,
            RoadBand.class);

    /** An entry that has a word. */
    private record Use(Entry entry, String word) {}

    private UnmatchedNames() {}

    static List<Flaw> in(Content content) {
        List<Use> collected = uses(content, COLLECTED, entry -> entry.collection().stream());

        List<Use> listed = uses(content, List.of(Scenario.class), scenario -> scenario.collections().stream());
        List<Use> asked = uses(content, List.of(Event.class), event -> event.after().stream());
        List<Use> left = Stream.concat(
                        uses(
                                content,
                                List.of(Event.class),
                                event -> marks(event.choices().stream()
                                        .flatMap(
                                                choice -> Stream.of(Optional.of(choice.result()), choice.otherwise()))))
                                .stream(),
                        uses(
                                content,
                                List.of(Relic.class),
                                relic -> marks(Stream.of(relic.onTaking(), relic.afterWin(), relic.eachRegion())))
                                .stream())
                .toList();
        List<Use> needed = uses(content, List.of(Event.class), event -> event.choices().stream()
                .flatMap(choice -> choice.needsTheme().stream()));
        List<Use> themed = uses(
                content,
                List.of(Relic.class, Perk.class, Weapon.class, Armor.class),
                source -> source.theme().stream());
        List<Use> leftOut = uses(content, List.of(Scenario.class), scenario -> scenario.without().stream());
        return Stream.of(
                        unmatched(
                                leftOut,
                                uses(content, COLLECTED, entry -> Stream.of(entry.id())),
                                "is without '%s', which is no monster, good, perk or relic"),
                        unmatched(
                                collected,
                                listed,
                                "is in the collection '%s', which no scenario lists, so it never turns up"),
                        unmatched(listed, collected, "lists the collection '%s', which has no entries"),
                        unmatched(asked, left, "comes after the mark '%s', which nothing leaves, so it never turns up"),
                        unmatched(left, asked, "leaves the mark '%s', which no event comes after"),
                        unmatched(
                                needed,
                                themed.stream()
                                        .filter(use -> use.entry() instanceof Relic)
                                        .toList(),
                                "needs a relic of the theme '%s', which no relic has"),
                        themed.stream()
                                .flatMap(use -> unmatched(
                                        List.of(use),
                                        Stream.concat(
                                                        themed.stream().filter(other -> !other.equals(use)),
                                                        needed.stream())
                                                .toList(),
                                        "has the theme '%s', which nothing else has or needs")))
                .flatMap(notes -> notes)
                .toList();
    }

    private static Stream<String> marks(Stream<Optional<Consequence>> consequences) {
        return consequences.flatMap(Optional::stream).flatMap(what -> what.mark().stream());
    }

    private static <T extends Entry> List<Use> uses(
            Content content, List<Class<? extends T>> types, Function<T, Stream<String>> words) {
        return types.stream()
                .<T>flatMap(type -> content.all(type).stream())
                .flatMap(entry -> words.apply(entry).distinct().map(word -> new Use(entry, word)))
                .toList();
    }

    private static Stream<Flaw> unmatched(List<Use> uses, List<Use> partners, String fault) {
        List<String> known = partners.stream().map(Use::word).distinct().toList();
        return uses.stream()
                .filter(use -> !known.contains(use.word()))
                .map(use -> Flaw.note(
                        use.entry(),
                        "'" + use.entry().id() + "' " + fault.replace("%s", use.word())
                                + Spelling.guess(use.word(), known).orElse(".")));
    }
}
