package dev.stoa.rpg.adventure;

import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.stream.Stream;

/** What the party can do at a chest, a shrine or the exit. A constant's name is its action's id, and so is in recordings. */
public enum SiteAction {
    OPEN(Site.Kind.CHEST, "Open the chest"),
    REST(Site.Kind.SHRINE, "Rest at the shrine"),
    OFFER(Site.Kind.SHRINE, "Offer blood at the shrine"),
    ONWARD(Site.Kind.EXIT, "Go on to the next region");

    private final Site.Kind place;
    private final String label;

    SiteAction(Site.Kind place, String label) {
        this.place = place;
        this.label = label;
    }

    public static List<SiteAction> here(AdventureView game) {
        Site site = game.here();
        return site == null
                ? List.of()
                : Stream.of(values())
                        .filter(command -> command.place == site.kind())
                        .toList();
    }

    String label() {
        return label;
    }
}
