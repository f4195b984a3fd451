package dev.stoa.rpg;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Relic;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnmatchedNamesTest {
    private static Event.Choice choice(Consequence result) {
        return a(Event.Choice.class)
                .with(Event.Choice::label, "Go")
                .with(Event.Choice::result, result)
                .build();
    }

    private static EntryBuilder<Event> event(String id, Event.Choice first) {
        return a(Event.class, id)
                .with(Event::text, "Hm.")
                .withAll(Event::choices, first, choice(a(Consequence.class).build()));
    }

    private static Relic relic(String id, String theme) {
        return a(Relic.class, id)
                .withSome(Relic::theme, theme)
                .withSome(
                        Relic::afterWin,
                        a(Consequence.class).with(Consequence::gold, 1).build())
                .build();
    }

    private static List<String> notes(String collection, String mark, String theme) {
        Event.Choice needy = a(Event.Choice.class)
                .with(Event.Choice::label, "Go")
                .withSome(Event.Choice::needsTheme, theme)
                .with(Event.Choice::result, a(Consequence.class).build())
                .build();
        Content content = Content.of(
                Sample.trail().build(),
                Sample.monster("lark")
                        .withSome(MonsterKind::collection, collection)
                        .build(),
                relic("key", "frost"),
                event(
                                "feed",
                                choice(a(Consequence.class)
                                        .withSome(Consequence::mark, "fed-the-gull")
                                        .build()))
                        .build(),
                event("gull", needy).withSome(Event::after, mark).build());
        return UnmatchedNames.in(content).stream()
                .filter(Flaw::isNote)
                .map(Flaw::message)
                .toList();
    }

    @Test
    void namesThatMatchGetNoNote() {
        assertThat(notes("wild", "fed-the-gull", "frost")).isEmpty();
    }

    @Test
    void bothEndsOfAMisspeltNameAreNoted() {
        assertThat(notes("wlid", "fed-the-gul", "frots"))
                .containsExactly(
                        "'lark' is in the collection 'wlid', which no scenario lists, so it never turns up; did you mean 'wild'?",
                        "'trail' lists the collection 'wild', which has no entries; did you mean 'wlid'?",
                        "'gull' comes after the mark 'fed-the-gul', which nothing leaves, so it never turns up; did you mean 'fed-the-gull'?",
                        "'feed' leaves the mark 'fed-the-gull', which no event comes after; did you mean 'fed-the-gul'?",
                        "'gull' needs a relic of the theme 'frots', which no relic has; did you mean 'frost'?",
                        "'key' has the theme 'frost', which nothing else has or needs; did you mean 'frots'?");
    }
}
