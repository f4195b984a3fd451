package dev.stoa.rpg.content;

import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.MoveEntry;
import dev.stoa.rpg.spi.MoveView;
import java.util.List;
import java.util.Optional;

@Doc("Something that a monster does with its turn. The player sees it coming.")
public record Move(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("The move fails while the monster is weakened by this element.") @Ref(Element.class)
        Optional<String> foiledBy,

        @Doc("What it does, in order. A move with none is a pause, such as a wind-up.") @Size(max = 8)
        List<Effect> effects)
        implements MoveEntry, MoveView {}
