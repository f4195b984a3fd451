package dev.stoa.rpg.mechanics.events;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.BuiltInMechanic;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.Encounters;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.adventure.MapRules;
import dev.stoa.rpg.adventure.ScoreSheet;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.mechanics.consequences.Consequences;
import dev.stoa.rpg.mechanics.relics.Relics;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of events. In ids, answers are numbered from 1. */
@Singleton
public final class Events implements BuiltInMechanic<Events.State> {
    public static final String ID = "stoa.events";

    private static final State NONE = new State(List.of(), List.of(), 0, false);

    private final Content content;
    private final Consequences consequences;
    private final Relics relics;
    private final Encounters encounters;
    private final MapRules map;

    /**
     * What a run has met.
     *
     * @param marks the words that consequences have left
     * @param eventsPlaced the ids of the events that have been on a map
     * @param events how many were answered
     * @param atEvent whether the one at the party's place waits for its answer
     */
    public record State(List<String> marks, List<String> eventsPlaced, int events, boolean atEvent) {
        State waiting(boolean waits) {
            return new State(marks, eventsPlaced, events, waits);
        }
    }

    @Inject
    Events(Content content, Consequences consequences, Relics relics, Encounters encounters, MapRules map) {
        this.content = content;
        this.consequences = consequences;
        this.relics = relics;
        this.encounters = encounters;
        this.map = map;
    }

    @Override
    public String name() {
        return "Events";
    }

    @Override
    public State initialState() {
        return NONE;
    }

    Event eventAt(Site site) {
        return content.get(Event.class, site.holds().get(0));
    }

    Event present(AdventureView game) {
        return eventAt(Objects.requireNonNull(game.here()));
    }

    /** None comes twice in a run, and one that follows from a mark only after that. */
    @Override
    public boolean allows(AdventureView game, Event event) {
        State state = stateIn(game);
        return !state.eventsPlaced().contains(event.id())
                && event.after().map(state.marks()::contains).orElse(true);
    }

    @Override
    public void restored(Adventure game) {
        Site site = game.here();
        if (stateIn(game).atEvent() && (site == null || !site.isEvent())) {
            throw new IllegalArgumentException("The saved event is not on the map.");
        }
    }

    @Override
    public void on(MapEvent event, Adventure game, Log log) {
        State state = stateIn(game);
        if (event instanceof MapEvent.RegionEntered) {
            Stream<String> placed =
                    game.area().sites().stream().filter(Site::isEvent).flatMap(site -> site.holds().stream());
            game.setMechanicState(
                    new State(state.marks(), union(state.eventsPlaced(), placed), state.events(), state.atEvent()));
        } else if (event instanceof EngineEvent.Marked marked) {
            game.setMechanicState(new State(
                    union(state.marks(), Stream.of(marked.mark())),
                    state.eventsPlaced(),
                    state.events(),
                    state.atEvent()));
        } else if (event instanceof EngineEvent.WalkEnded walk) {
            // An event that the party came for opens by itself, unless that would lose another prize.
            Site site = game.here();
            game.setMechanicState(state.waiting(site != null
                    && site.isEvent()
                    && site.spot().equals(walk.goal())
                    && game.area().rivalOf(site).isEmpty()));
        }
    }

    private static List<String> union(List<String> some, Stream<String> more) {
        return Stream.concat(some.stream(), more).distinct().toList();
    }

    @Override
    public List<Command> commandsAt(AdventureView view, Site site) {
        return site.isEvent()
                ? List.of(Command.of(
                        "approach",
                        () -> "Go closer",
                        (game, log) -> game.setMechanicState(stateIn(game).waiting(true))))
                : List.of();
    }

    @Override
    public AdventureView.@Nullable Phase awaited(AdventureView game) {
        return stateIn(game).atEvent() ? AdventureView.Phase.EVENT : null;
    }

    /** In the order of the event's choices. */
    @Override
    public List<Command> decisions(AdventureView view) {
        Event event = present(view);
        return IntStream.range(0, event.choices().size())
                .mapToObj(place -> {
                    Event.Choice choice = event.choices().get(place);
                    Command command = Command.of(
                                    "answer:" + (place + 1),
                                    choice::label,
                                    (game, log) -> answer(game, event, choice, log))
                            .refusing(() -> refusal(view, choice));
                    int worst = Math.min(
                            choice.result().goldAt(view.level()),
                            choice.otherwise()
                                    .map(lost -> lost.goldAt(view.level()))
                                    .orElse(0));
                    return view.players().costing(command, -worst);
                })
                .toList();
    }

    private @Nullable String refusal(AdventureView game, Event.Choice choice) {
        Optional<String> lacking = choice.needsClass()
                .filter(id -> game.heroes().stream()
                        .noneMatch(hero -> hero.heroClass().id().equals(id)))
                .map(id -> content.get(HeroClass.class, id).name())
                .or(() -> choice.needsTheme()
                        .filter(theme -> !relics.hasTheme(game, theme))
                        .map(theme -> theme + " relic"));
        return lacking.isPresent() ? "no " + lacking.get() : Consequences.refusal(game, choice.result());
    }

    private void answer(Adventure game, Event event, Event.Choice choice, Log log) {
        Site site = Objects.requireNonNull(game.here());
        Consequence what = choice.otherwise()
                .filter(any -> !game.dice("events").chance(choice.chance()))
                .orElse(choice.result());
        int level = game.level();
        State state = stateIn(game);
        game.setMechanicState(new State(state.marks(), state.eventsPlaced(), state.events() + 1, false));
        consequences.apply(game, event.name(), what, log);
        what.givesRelic().ifPresent(id -> relics.give(game, id, log));
        map.useUp(game, site, log);
        EventScreens.announce(game, event, choice, what, level, log);
        if (what.relic()) {
            relics.offer(game, false);
        }
        if (!what.fight().isEmpty()) {
            encounters.begin(game, game.band(what.fight(), id -> site.level()), log);
        }
    }

    @Override
    public List<ScoreSheet.Line> score(AdventureView game) {
        return List.of(new ScoreSheet.Line(
                "Events", stateIn(game).events(), game.rules().scorePerEvent()));
    }
}
