package dev.stoa.app.bench;

import com.google.inject.Module;
import com.google.inject.multibindings.MapBinder;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.mode.ModeExtension;
import java.util.Collections;
import java.util.Comparator;

/** Forty bots for Reversi, for {@code scripts/bots.py}: 38 that each have favourite squares, one that loops and one that throws. */
public final class Classroom implements ModeExtension {
    @Override
    public String id() {
        return "classroom";
    }

    @Override
    public String mode() {
        return "reversi";
    }

    @Override
    public Module module() {
        return binder -> {
            MapBinder<String, Bot> bots = Bots.binder(binder);
            for (int student = 0; student < 38; student++) {
                int taste = 2 * student + 3;
                Comparator<Action> liking =
                        Comparator.comparingInt(move -> Math.floorMod(move.id().hashCode() * taste, 101));
                bots.addBinding("student" + student).toInstance((game, dice) -> Collections.max(game.actions(), liking)
                        .id());
            }
            bots.addBinding("loops").toInstance((game, dice) -> {
                while (true) {
                    Thread.onSpinWait();
                }
            });
            bots.addBinding("throws")
                    .toInstance((game, dice) -> game.actions().get(2).id());
        };
    }
}
