package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Relic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a party has gathered and met. All of it stays empty in a scenario without a road, relics or a bestiary. */
public final class Journal {
    final List<Relic> relics = new ArrayList<>();
    final List<Relic> offered = new ArrayList<>();
    final Set<String> marks = new LinkedHashSet<>();
    final Set<String> eventsPlaced = new LinkedHashSet<>();
    final Set<String> monstersMet = new LinkedHashSet<>();
    final Set<String> relicsSeen = new LinkedHashSet<>();
    List<Integer> order = List.of();
    int water;
    int lives;
    int events;
    int sites;
    int sitesVisited;
    boolean atEvent;

    /** A journal in a snapshot. */
    public record Saved(
            List<String> relics,
            List<String> offered,
            List<String> marks,
            List<String> eventsPlaced,
            List<String> monstersMet,
            List<String> relicsSeen,
            @Range(min = 0) int water,
            @Range(min = -1000, max = 1000) int lives,
            int events,
            int sites,
            int sitesVisited,
            boolean atEvent,
            @Size(max = 3) List<Integer> order) {}

    public List<Relic> relics() {
        return Collections.unmodifiableList(relics);
    }

    /** The relics among which the party is choosing. */
    public List<Relic> offered() {
        return Collections.unmodifiableList(offered);
    }

    /** The ids of the monsters of the fights that have ended. */
    public Set<String> monstersMet() {
        return Collections.unmodifiableSet(monstersMet);
    }

    public Set<String> relicsSeen() {
        return Collections.unmodifiableSet(relicsSeen);
    }

    public int water() {
        return water;
    }

    /** The lives that were gained, less those that were given away. */
    public int lives() {
        return lives;
    }

    public int events() {
        return events;
    }

    /** How many the regions so far have had. */
    public int sites() {
        return sites;
    }

    public int sitesVisited() {
        return sitesVisited;
    }

    public boolean hasTheme(String theme) {
        return relics.stream().anyMatch(relic -> relic.theme().equals(Optional.of(theme)));
    }

    boolean isDue(Event event) {
        return !eventsPlaced.contains(event.id())
                && event.after().map(marks::contains).orElse(true);
    }

    /** Nothing while it is empty. */
    Optional<Saved> save() {
        return Optional.of(saved()).filter(saved -> !saved.equals(new Journal().saved()));
    }

    private Saved saved() {
        return new Saved(
                relics.stream().map(Relic::id).toList(),
                offered.stream().map(Relic::id).toList(),
                List.copyOf(marks),
                List.copyOf(eventsPlaced),
                List.copyOf(monstersMet),
                List.copyOf(relicsSeen),
                water,
                lives,
                events,
                sites,
                sitesVisited,
                atEvent,
                order);
    }

    void restore(Saved saved, Content content) {
        saved.relics().forEach(id -> relics.add(content.get(Relic.class, id)));
        saved.offered().forEach(id -> offered.add(content.get(Relic.class, id)));
        marks.addAll(saved.marks());
        eventsPlaced.addAll(saved.eventsPlaced());
        monstersMet.addAll(saved.monstersMet());
        relicsSeen.addAll(saved.relicsSeen());
        water = saved.water();
        lives = saved.lives();
        events = saved.events();
        sites = saved.sites();
        sitesVisited = saved.sitesVisited();
        atEvent = saved.atEvent();
        order = saved.order();
    }
}
