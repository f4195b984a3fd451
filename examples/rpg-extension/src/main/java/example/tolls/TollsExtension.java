package example.tolls;

import com.google.inject.Module;
import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.content.PackFiles;
import dev.stoa.api.game.Bots;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.rpg.spi.RpgBinder;
import java.util.List;

/** Adds the effect, the bot, the mechanic, and the pack that puts them into the game. */
public final class TollsExtension implements ModeExtension, ContentProvider {
    @Override
    public String id() {
        return "tolls";
    }

    @Override
    public String mode() {
        return "rpg";
    }

    @Override
    public List<Class<? extends Record>> subtypes() {
        return List.of(StealGold.class);
    }

    @Override
    public Module module() {
        return binder -> {
            Bots.binder(binder).addBinding("miser").to(MiserBot.class);
            RpgBinder.mechanics(binder).addBinding("camp").to(Camp.class);
        };
    }

    @Override
    public List<PackFiles> packs() {
        return List.of(PackFiles.beside(getClass(), "packs/tolls"));
    }
}
