package dev.stoa.rpg.adventure;

import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.party.Hero;
import org.jspecify.annotations.Nullable;

/** A hero and a good: the {@code hero:item} at the end of an action's id. */
record Holding(Hero hero, Good good) {
    static @Nullable Holding parse(Adventure game, String text) {
        for (Hero hero : game.heroes) {
            int colon = hero.id().length();
            if (text.startsWith(hero.id()) && text.startsWith(":", colon)) {
                Good good = game.setting().catalog().find(text.substring(colon + 1));
                if (good != null) {
                    return new Holding(hero, good);
                }
            }
        }
        return null;
    }

    static String id(Adventure game, String verb, Hero hero, Good good) {
        return verb + ":" + hero.id() + ":" + game.setting().catalog().key(good);
    }
}
