package example.diver;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.content.PackFiles;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import java.util.List;

/** Both services of the jar: the game, and its base pack. */
public final class DiverMode implements GameMode, ContentProvider {
    @Override
    public ModeInfo info() {
        return ModeInfo.of(
                        "diver",
                        "Sponge Diver",
                        "Three breaths to pay for the boat. The best finds lie deep and weigh most.")
                .withHelp("""
                        Swim down, take what you dare, and be back at the surface before your air is below 0, or the net is lost.
                        A stroke costs 1 air, and 1 more for every 3 weight in the net. One stroke in four meets a current, which costs 1 more.
                        Swimming along the surface is free. You have three dives, and what you have seen stays on the chart.""");
    }

    @Override
    public List<Option> options(Content content) {
        return List.of(Option.number("debt", "The coins that you owe for the boat.", 180, 1, 10_000));
    }

    @Override
    public List<ContentType> contentTypes() {
        return List.of(ContentType.of("find", Find.class));
    }

    @Override
    public List<Flaw> review(Content content) {
        boolean worthDiving = content.all(Find.class).stream().anyMatch(find -> find.coins() > 0);
        return worthDiving ? List.of() : List.of(Flaw.of("No find is worth any coins; add one."));
    }

    @Override
    public Module module() {
        return binder -> {
            binder.bind(Rules.class).to(DiverRules.class);
            binder.bind(Bots.class).toInstance(Bots.of("careful", new CarefulBot()));
        };
    }

    @Override
    public List<PackFiles> packs() {
        return List.of(PackFiles.beside(getClass(), "packs/diver"));
    }
}
