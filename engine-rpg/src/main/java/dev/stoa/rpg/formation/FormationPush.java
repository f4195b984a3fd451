package dev.stoa.rpg.formation;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;

@Doc("In a formation: moves a foe to the back row of its lane, or else to the nearest free place beside that.")
public record FormationPush(
        @Doc("Whom it reaches.") @Default("target") Aim on,

        @Doc("The percentage of an attack that it deals first, never dodged.") @Range(min = 0, max = 1000) @Default("0")
        int percent)
        implements Displacement {
    @Override
    public Place destination(Place user, Place foe) {
        return new Place(foe.lane(), FieldRow.BACK);
    }

    @Override
    public String result() {
        return "pushed back";
    }
}
