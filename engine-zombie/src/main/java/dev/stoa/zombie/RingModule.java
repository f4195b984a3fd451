package dev.stoa.zombie;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.stoa.api.content.Content;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.Options;
import dev.stoa.zombie.glibc.GlibcDice;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import jakarta.inject.Singleton;
import java.util.List;

/** Wires the ring from its options and content. */
final class RingModule extends AbstractModule {
    @Provides
    @Singleton
    Kinds kinds(Content content, Options options) {
        List<Attack> attacks = content.all(Attack.class).stream()
                .map(attack -> attack.option()
                        .map(name -> attack.withChance(options.number(name)))
                        .orElse(attack))
                .toList();
        return new Kinds(content.all(Kind.class), attacks);
    }

    @Provides
    Rules rules(Kinds kinds, Options options) {
        return new RingRules(kinds, options.number(RingOptions.SIZE), options.number(RingOptions.ROUNDS));
    }

    @Provides
    DiceSource dice(Options options) {
        return options.text(RingOptions.DICE).equals(RingOptions.GLIBC) ? GlibcDice.SOURCE : DiceSource.standard();
    }
}
