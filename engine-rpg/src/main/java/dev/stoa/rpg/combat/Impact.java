package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Spell;
import java.util.Optional;

/** The blow behind a moment, with its element if it was a spell; or the signal behind it. */
record Impact(Optional<String> element, Optional<String> signal, Cause cause) {
    static final Impact NONE = new Impact(Optional.empty(), Optional.empty(), Cause.NONE);

    static Impact of(Optional<Spell> spell, int damage) {
        return new Impact(
                spell.map(Spell::element),
                Optional.empty(),
                new Cause(damage, spell.map(Spell::magicCost).orElse(0)));
    }

    static Impact ofSignal(String signal) {
        return new Impact(Optional.empty(), Optional.of(signal), Cause.NONE);
    }
}
