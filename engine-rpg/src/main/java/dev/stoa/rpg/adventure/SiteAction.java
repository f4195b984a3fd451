package dev.stoa.rpg.adventure;

import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.stream.Stream;

/** What the party can do on the site where it stands. A constant's name is its action's id, and so is in recordings. */
public enum SiteAction {
    OPEN(Site.Kind.CHEST, "Open the chest"),
    REST(Site.Kind.SHRINE, "Rest at the shrine"),
    OFFER(Site.Kind.SHRINE, "Offer blood at the shrine"),
    ONWARD(Site.Kind.EXIT, "Go on to the next region"),
    DRAW(Site.Kind.WELL, "Draw water"),
    APPROACH(Site.Kind.LANDMARK, "Go closer");

    private final Site.Kind place;
    private final String label;

    SiteAction(Site.Kind place, String label) {
        this.place = place;
        this.label = label;
    }

    public static List<SiteAction> here(AdventureView game) {
        Site site = game.here();
        return site == null || site.isSight()
                ? List.of()
                : Stream.of(values())
                        .filter(command -> command.place == site.kind())
                        .toList();
    }

    String label() {
        return label;
    }
}
