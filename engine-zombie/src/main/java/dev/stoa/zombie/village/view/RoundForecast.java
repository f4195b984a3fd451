package dev.stoa.zombie.village.view;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The coming round after a decision. It is played by the rules themselves, so it cannot be wrong.
 *
 * @param before the village once the tool is used
 * @param after the village once the round is played
 * @param story what the log will say
 */
public record RoundForecast(Village before, Village after, Text story) {
    public static RoundForecast of(VillageRules rules, Village village, Decision decision) {
        Village before = rules.prepare(village, decision);
        List<Span> story = new ArrayList<>();
        Log log = (style, message) -> story.add(new Span((story.isEmpty() ? "" : "\n") + message.get(), style));
        Village after = rules.playRound(before, VillageText.narrator(rules, log));
        return new RoundForecast(
                before, after, story.isEmpty() ? Text.of("Nobody is touched.", Style.MUTED) : new Text(story));
    }

    /** For a game that has ended, where nothing more will happen. */
    public static RoundForecast none(Village village) {
        return new RoundForecast(village, village, Text.EMPTY);
    }

    public boolean isNone() {
        return before.round() == after.round();
    }

    /** What the round does to a person, who is attacked once at the most; an empty text if nothing. */
    Span fate(int seat, boolean inWords) {
        Person now = before.person(seat);
        Person next = after.person(seat);
        if (next.equals(now)) {
            return new Span("", Style.MUTED);
        }
        if (!next.isAlive()) {
            return new Span("falls", Style.WARNING);
        }
        return next.kind().equals(now.kind())
                ? new Span((inWords ? "takes " : "-") + (now.health() - next.health()), Style.PLAIN)
                : new Span(
                        "turns " + (inWords ? next.kind().name() : next.kind().glyph()),
                        next.kind().style());
    }
}
