package dev.stoa.rpg.combat;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.EntryBuilder;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A fight with no adventure round it. The dice pick the last of a list, and grant every chance from a half. */
final class Arena {
    final List<String> said = new ArrayList<>();
    final List<Style> styles = new ArrayList<>();
    final Log log = (style, message) -> {
        styles.add(style);
        said.add(message.get());
    };
    final Dice dice = mock(Dice.class, CALLS_REAL_METHODS);
    final Hero ana = Sample.recruit(Sample.hero("ana")
            .with(HeroKind::health, 400)
            .with(HeroKind::magic, 200)
            .build());
    final Hero bo = Sample.recruit(Sample.hero("bo")
            .with(HeroKind::health, 400)
            .with(HeroKind::magic, 200)
            .build());
    final Bestiary bestiary;
    final CombatRules rules;
    final HeroActions actions;
    final Combat combat;
    Fight fight;

    /** Nobody regenerates unless the rules say so. An ogre has 1,000 health and strikes for 100. */
    Arena(EntryBuilder<Rulebook> numbers, Entry... more) {
        Rulebook rulebook = numbers.build();
        Content content = Sample.CONDITIONS.with(Sample.monster("ogre").build()).with(more);
        when(dice.below(anyInt()))
                .thenAnswer(roll -> (int) roll.getArgument(0) == 100 ? 49 : (int) roll.getArgument(0) - 1);
        rules = Sample.combatRules(content, rulebook, new StandardDamageFormula(rulebook));
        bestiary = rules.bestiary();
        actions = new HeroActions(rules);
        combat = Sample.combat(Targeting.FREE, rules);
    }

    static EntryBuilder<Rulebook> numbers() {
        return a(Rulebook.class, "arena").with(Rulebook::healthRegen, 0).with(Rulebook::magicRegen, 0);
    }

    Arena begin(String... monsters) {
        List<MonsterSpawn> band =
                Stream.of(monsters).map(id -> bestiary.foe(id, Scale.NONE)).toList();
        fight = combat.begin(List.of(ana, bo), List.of(), band, List.of(), dice, log);
        return this;
    }

    /** Both heroes pass, and the monsters move. */
    Arena passRound() {
        int round = fight.round();
        while (fight.round() == round && !fight.over()) {
            combat.endTurn(fight, dice, log, FightWatcher.NOBODY);
        }
        return this;
    }

    Monster monster(int number) {
        return fight.monsters().get(number - 1);
    }
}
