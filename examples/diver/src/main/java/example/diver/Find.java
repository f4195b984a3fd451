package example.diver;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;

@Doc("Something that lies in the sea.")
public record Find(
        String id,

        @Doc("What the diver calls it.") @Size(min = 1, max = 20)
        String name,

        @Doc("Its sign on the chart.") @Size(min = 1, max = 1)
        String sign,

        @Doc("The shallowest row that it lies in.") @Range(min = 1, max = Sea.DEPTH)
        int depth,

        @Doc("How many the sea holds.") @Range(min = 1, max = 20)
        int count,

        @Doc("What it sells for.") @Range(min = 0, max = 999) @Default("0")
        int coins,

        @Doc("Every 3 weight in the net cost 1 more air a stroke.") @Range(min = 0, max = 9) @Default("0")
        int weight,

        @Doc("Air gained, or lost, by touching it.") @Range(min = -20, max = 20) @Default("0")
        int air)
        implements Entry {}
