package dev.stoa.zombie;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.view.ModePictures;
import java.util.List;

/** The ring as the host sees it. */
public final class ZombieMode implements GameMode {
    private static final String HELP = """
            Persons stand in a ring. In each round every living person, from the first to the last, attacks the next \
            one. Persons of one kind leave each other alone.

            An attack takes health, or with some chance changes the target's kind: the good can cure a zombie, and a \
            zombie can infect anyone. Whoever is changed keeps their health and attacks as the new kind at once. \
            Whoever falls leaves the ring, and the person after them is spared for that round.

            A kind wins when no other is left. It is a draw at the round limit, or when nobody can affect anybody.

            12:G90 is person 12, of the kind whose sign is G, with 90 health.""";

    @Override
    public ModeInfo info() {
        return ModeInfo.of(
                        "zombie",
                        "Good, Bad and Zombie",
                        "Watch a ring of neighbours fight, cure and infect each other.")
                .withPicture(ModePictures.RING)
                .withHelp(HELP);
    }

    @Override
    public List<ContentType> contentTypes() {
        return List.of(ContentType.of("kind", Kind.class), ContentType.of("attack", Attack.class));
    }

    @Override
    public List<Flaw> review(Content content) {
        return RingReview.flaws(content);
    }

    @Override
    public List<Option> options(Content content) {
        return RingOptions.declare(content);
    }

    @Override
    public Module module() {
        return new RingModule();
    }
}
