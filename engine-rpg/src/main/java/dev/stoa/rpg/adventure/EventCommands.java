package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answers to the event at which the party stands. In ids they are numbered from 1. */
public final class EventCommands {
    private final Content content;
    private final Consequences consequences;
    private final RelicCommands relics;
    private final Encounters encounters;
    private final AdventureWatcher watcher;

    @Inject
    EventCommands(
            Content content,
            Consequences consequences,
            RelicCommands relics,
            Encounters encounters,
            AdventureWatcher watcher) {
        this.content = content;
        this.consequences = consequences;
        this.relics = relics;
        this.encounters = encounters;
        this.watcher = watcher;
    }

    public Event eventAt(Site site) {
        return content.get(Event.class, site.holds().get(0));
    }

    public Event present(AdventureView game) {
        return eventAt(Objects.requireNonNull(game.here()));
    }

    /** In the order of the event's choices. */
    public List<Command> list(AdventureView view) {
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
                        .filter(theme -> !game.journal().hasTheme(theme))
                        .map(theme -> theme + " relic"));
        return lacking.isPresent() ? "no " + lacking.get() : Consequences.refusal(game, choice.result());
    }

    private void answer(Adventure game, Event event, Event.Choice choice, Log log) {
        Site site = Objects.requireNonNull(game.here());
        Consequence what = choice.otherwise()
                .filter(any -> !game.dice("events").chance(choice.chance()))
                .orElse(choice.result());
        int level = game.level();
        game.journal.atEvent = false;
        game.journal.events++;
        consequences.apply(game, event.name(), what, log);
        game.useUp(site, log);
        watcher.eventEnded(game, event, what, level, log);
        if (what.relic()) {
            relics.offer(game, false);
        }
        if (!what.fight().isEmpty()) {
            int heroes = game.heroes.size();
            Scale scale = game.scenario()
                    .road()
                    .orElseThrow()
                    .scaleIn(game.stage, game.difficulty(), game.tier())
                    .times(game.scenario().scaleFor(heroes));
            encounters.begin(
                    game,
                    what.fight().stream()
                            .limit(game.scenario().bandLimitFor(heroes))
                            .map(id -> new MonsterSpawn(id, site.level(), scale, 0))
                            .toList(),
                    log);
        }
    }
}
