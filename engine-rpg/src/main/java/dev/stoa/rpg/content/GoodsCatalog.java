package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Every good of a scenario, under the key that actions and saves call it by. */
@Singleton
public final class GoodsCatalog {
    private final List<Good> goods = new ArrayList<>();
    private final Map<String, Good> byKey = new HashMap<>();
    private final IdentityHashMap<Good, String> keys = new IdentityHashMap<>();

    @Inject
    public GoodsCatalog(Content content, Scenario scenario) {
        content.all(Weapon.class).stream().filter(scenario::admits).forEach(good -> add(good, "weapon"));
        content.all(Armor.class).stream().filter(scenario::admits).forEach(good -> add(good, "armor"));
        content.all(Potion.class).stream().filter(scenario::admits).forEach(good -> add(good, "potion"));
        content.all(Spell.class).stream().filter(scenario::admits).forEach(good -> add(good, "spell"));
        // An event or a relic may give a potion that the scenario does not sell, and a save must find that again.
        content.all(Potion.class).stream()
                .filter(potion -> !scenario.admits(potion))
                .forEach(potion -> name(potion, "potion"));
        goods.sort(Comparator.comparingInt(Good::minLevel).thenComparingInt(Good::cost));
    }

    private void add(Good good, String type) {
        goods.add(good);
        name(good, type);
    }

    /** Ids are unique only within a type, so a good whose id is taken goes by {@code type/id}. */
    private void name(Good good, String type) {
        String key = byKey.containsKey(good.id()) ? type + "/" + good.id() : good.id();
        byKey.put(key, good);
        keys.put(good, key);
    }

    /** By level, then by cost. */
    public List<Good> goods() {
        return Collections.unmodifiableList(goods);
    }

    public String key(Good good) {
        return keys.getOrDefault(good, good.id());
    }

    /** Tells the good that an action's id names. Such an id has three parts, and the key is one of the last two. */
    @SuppressWarnings("ReferenceEquality") // A catalog holds each good once.
    public Predicate<Good> namedIn(String actionId) {
        int first = actionId.indexOf(':');
        int last = actionId.lastIndexOf(':');
        Good middle = first < last ? byKey.get(actionId.substring(first + 1, last)) : null;
        Good end = first < last ? byKey.get(actionId.substring(last + 1)) : null;
        return good -> good == middle || good == end;
    }

    public <T extends Good> T get(String key, Class<T> type) {
        Good good = byKey.get(key);
        if (!type.isInstance(good)) {
            throw new IllegalArgumentException(
                    "There is no " + type.getSimpleName().toLowerCase(Locale.ROOT) + " '" + key + "'.");
        }
        return type.cast(good);
    }
}
