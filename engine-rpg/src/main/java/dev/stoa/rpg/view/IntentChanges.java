package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.Combatant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How an action would change what the monsters are about to do. Both fights have the same fighters in the same order. */
record IntentChanges(MonsterIntents before, MonsterIntents after) {
    /** The gist, for a line of a menu. */
    Text note() {
        int spared = IntStream.range(0, before.fight().heroes().size())
                .map(place -> before.worstFor(before.fight().heroes().get(place))
                        - after.worstFor(after.fight().heroes().get(place)))
                .sum();
        boolean turned = IntStream.range(0, before.fight().monsters().size())
                .anyMatch(place -> after.worstFor(after.fight().monsters().get(place))
                        > before.worstFor(before.fight().monsters().get(place)));
        if (turned && spared >= 0) {
            return Text.of(spared > 0 ? "takes the blow" : "is hit too", Style.GAIN);
        }
        if (spared != 0) {
            return spared > 0 ? Text.of("spares " + spared, Style.GAIN) : Text.of("risks " + -spared, Style.DANGER);
        }
        return Text.of(foiled().findAny().isPresent() ? "foils" : "", Style.GAIN);
    }

    Text lines() {
        List<Text> lines = new ArrayList<>();
        foiled().map(monster -> Text.of(monster.name() + "'s " + monster.move(0).name() + " is foiled", Style.GAIN))
                .forEach(lines::add);
        addLosses(before.fight().heroes(), after.fight().heroes(), lines);
        addLosses(before.fight().monsters(), after.fight().monsters(), lines);
        return MenuItems.lines(lines);
    }

    private Stream<MonsterView> foiled() {
        return IntStream.range(0, before.fight().monsters().size())
                .filter(place -> after.isFoiled(place) && !before.isFoiled(place))
                .mapToObj(before.fight().monsters()::get);
    }

    private void addLosses(List<? extends Combatant> side, List<? extends Combatant> copies, List<Text> lines) {
        for (int place = 0; place < side.size(); place++) {
            Combatant fighter = side.get(place);
            int now = before.worstFor(fighter);
            int then = after.worstFor(copies.get(place));
            if (now != then) {
                lines.add(Text.of(
                        fighter.name()
                                + (then == 0 ? " is safe" : " may lose " + then + (now == 0 ? "" : ", not " + now)),
                        (then < now) == fighter.isHero() ? Style.GAIN : Style.DANGER));
            }
        }
    }
}
