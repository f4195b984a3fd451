package dev.stoa.zombie.outbreak;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.KindReview;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.view.ModePictures;
import dev.stoa.zombie.village.Tool;
import java.util.ArrayList;
import java.util.List;

/** Outbreak as the host sees it. */
public final class OutbreakMode implements GameMode {
    private static final String HELP = """
            You look after a village that stands in a ring. Before each round you use one tool, or wait. Then everyone, from the top \
            left, attacks the neighbour at the end of their arrow. Persons of one kind leave each other alone. Whoever is turned attacks as the \
            new kind at once. Whoever falls does not attack, so the next person is spared.
            You win when only the good are left, within the level's rounds. A win earns a star, one within two rounds of par two, and one at par three.
            Nothing is hidden: beside each person stands what the round will do to them. Point a tool at someone to see that change \
            before you confirm. In a lucky round, a person's blow turns its target in place of hurting it. Luck is fixed for each person and round, wherever you \
            move them.
            Under the ring stands what the later rounds bring if you only wait, and l shows them in full, with the luck. > waits to the end.
            Undo is free. Stars that you win with hints are marked so.""";

    @Override
    public ModeInfo info() {
        return ModeInfo.of(
                        "outbreak", "Outbreak", "Save a village from the zombies, with a few tools and no surprises.")
                .withPicture(ModePictures.OUTBREAK)
                .withHelp(HELP)
                .with(Feature.UNDO, Feature.HINTS, Feature.ADDED_LATER);
    }

    @Override
    public List<ContentType> contentTypes() {
        return List.of(
                ContentType.of("kind", Kind.class),
                ContentType.of("attack", Attack.class),
                ContentType.of("tool", Tool.class),
                ContentType.of("level", Level.class));
    }

    @Override
    public List<Flaw> review(Content content) {
        List<Flaw> flaws = new ArrayList<>(KindReview.flaws(content));
        flaws.addAll(LevelList.flaws(content));
        return flaws;
    }

    @Override
    public List<Flaw> audit(Content content) {
        return LevelAudit.of(content);
    }

    @Override
    public List<Option> options(Content content) {
        return List.of(new LevelList(content).option());
    }

    @Override
    public List<Option> options(Content content, Profile profile) {
        return List.of(new LevelList(content).optionFor(Stars.of(profile)));
    }

    @Override
    public Module module() {
        return new OutbreakModule();
    }
}
