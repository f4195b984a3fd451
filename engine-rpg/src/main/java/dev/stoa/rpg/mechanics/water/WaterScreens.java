package dev.stoa.rpg.mechanics.water;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.view.MechanicScreens;
import dev.stoa.rpg.view.MenuItems;
import dev.stoa.rpg.view.RulesText;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** What the screens say of water, of wells and of what a walk costs. */
@Singleton
public record WaterScreens(Water water) implements MechanicScreens {
    @Inject
    public WaterScreens {}

    static View meter(int left, int capacity) {
        return Split.rows(new Meter("Water", left, capacity, left * 4 < capacity ? Style.DANGER : Style.WATER)
                .tracked("water supply"));
    }

    @Override
    public Optional<SiteWords> words(AdventureView game, Site site) {
        String well = "A well, good for one use, now or later. w fills the skins.";
        return switch (site.kind()) {
            case WELL -> Optional.of(new SiteWords("Well", well, well));
            case MARKET ->
                Optional.of(new SiteWords(
                        "Market",
                        site.visited()
                                ? "The same goods as before, and no more water."
                                : "New goods, and water to the brim.",
                        ""));
            default -> Optional.empty();
        };
    }

    @Override
    public List<MenuItem> itemsAt(AdventureView game, Site site) {
        return water.commandsAt(game, site).stream()
                .map(draw -> MenuItems.item(draw.label().get(), draw)
                        .withKey('w')
                        .withDetail(Text.of(
                                "Water " + water.in(game) + " -> " + water.capacity() + ". The well is then dry.")))
                .toList();
    }

    @Override
    public Optional<Text> warning(AdventureView game) {
        return Optional.of(Text.of(
                        "No water: blows are weaker, and steps hurt. Find a well (O) or a new market.", Style.DANGER))
                .filter(any -> water.in(game) == 0);
    }

    @Override
    public Optional<String> afterBoss(AdventureView game) {
        return Optional.of("The next market fills the water skins.");
    }

    /** The style of a number of steps: a warning if the water will not last. */
    public Style styleOf(AdventureView game, int steps) {
        return steps > water.in(game) ? Style.DANGER : Style.WATER;
    }

    public Text cost(AdventureView game, int steps) {
        int left = water.in(game) - steps;
        if (water.in(game) == 0) {
            return Text.of(RulesText.count(steps, "step") + " without water.", Style.DANGER);
        }
        return Text.of(
                steps == 0
                        ? ""
                        : "Costs " + steps + " water, "
                                + (left > 0 ? "and leaves " + left + "." : "and runs the party dry."),
                left > 0 ? Style.WATER : Style.DANGER);
    }
}
