package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Cell;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Spot;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player can ask for now. Lists, menus, bots and turns all use the one declaration of it. Its words
 * are made only on demand, since a simulation reads none.
 *
 * @param id a verb and its objects, joined by colons; a good goes by its key in the catalog
 * @param refusal why it cannot be done
 * @param question what to ask first, if it cannot be undone
 * @param spot where on the map a click asks for it
 * @param effect what it does; whoever has only an {@link AdventureView} cannot run it
 */
public record Command(
        String id,
        Supplier<String> label,
        OptionalText refusal,
        OptionalText question,
        Optional<Arrow> arrow,
        @Nullable Spot spot,
        BiConsumer<Adventure, Log> effect) {
    /** Gives null when there is nothing to say. */
    @FunctionalInterface
    public interface OptionalText {
        @Nullable
        String get();
    }

    public static Command of(String id, Supplier<String> label, BiConsumer<Adventure, Log> effect) {
        return new Command(id, label, () -> null, () -> null, Optional.empty(), null, effect);
    }

    static String id(String verb, HeroView hero, String goodsKey) {
        return verb + ":" + hero.id() + ":" + goodsKey;
    }

    public Command refusing(OptionalText reason) {
        return new Command(id, label, reason, question, arrow, spot, effect);
    }

    public Command asking(OptionalText text) {
        return new Command(id, label, refusal, text, arrow, spot, effect);
    }

    Command stepping(Arrow key, Spot ahead) {
        return new Command(id, label, refusal, question, Optional.of(key), ahead, effect);
    }

    Command at(Spot place) {
        return new Command(id, label, refusal, question, arrow, place, effect);
    }

    public boolean allowed() {
        return refusal.get() == null;
    }

    public Action toAction() {
        Action named = Action.of(id, label.get());
        Action plain = spot == null || spot.x() < 0 || spot.y() < 0 ? named : named.at(new Cell(spot.x(), spot.y()));
        Action action = arrow.map(plain::withArrow).orElse(plain);
        String reason = refusal.get();
        if (reason != null) {
            return action.disabled(reason);
        }
        String text = question.get();
        return text == null ? action : action.asking(text);
    }
}
