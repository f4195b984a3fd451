package dev.stoa.rpg.spi;

import com.google.inject.Binder;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;

/**
 * The game's extension points, for an extension's Guice module. The game's own rules are bound through them too.
 *
 * @since 1.1
 */
public final class RpgBinder {
    private RpgBinder() {}

    /**
     * {@return the binder of the names that a scenario gives as its {@code monsters}}
     *
     * @param binder the module's binder
     */
    public static MapBinder<String, MonsterBehaviour> behaviours(Binder binder) {
        return MapBinder.newMapBinder(binder, String.class, MonsterBehaviour.class);
    }

    /**
     * {@return the binder of the names that a scenario gives as its {@code formula}}
     *
     * @param binder the module's binder
     */
    public static MapBinder<String, DamageFormula> formulas(Binder binder) {
        return MapBinder.newMapBinder(binder, String.class, DamageFormula.class);
    }

    /**
     * {@return the binder of the ids that a scenario lists in its {@code mechanics}; those that begin with {@code stoa.} are the game's own}
     *
     * @param binder the module's binder
     * @since 1.2
     */
    public static MapBinder<String, Mechanic<?>> mechanics(Binder binder) {
        return MapBinder.newMapBinder(binder, TypeLiteral.get(String.class), new TypeLiteral<Mechanic<?>>() {});
    }
}
