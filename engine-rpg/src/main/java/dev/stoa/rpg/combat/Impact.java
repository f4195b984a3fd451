package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Spell;
import java.util.Optional;

/** The blow behind a moment, with its element if it was a spell. */
record Impact(Optional<String> element, Cause cause) {
    static final Impact NONE = new Impact(Optional.empty(), Cause.NONE);

    static Impact of(Optional<Spell> spell, int damage) {
        return new Impact(
                spell.map(Spell::element),
                new Cause(damage, spell.map(Spell::magicCost).orElse(0)));
    }
}
