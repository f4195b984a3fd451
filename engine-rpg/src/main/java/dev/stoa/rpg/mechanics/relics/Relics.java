package dev.stoa.rpg.mechanics.relics;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.BuiltInMechanic;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.adventure.ScoreSheet;
import dev.stoa.rpg.adventure.Usefulness;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.mechanics.consequences.Consequences;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of relics outside fights. In a fight, a relic is one more source of each hero's triggers. */
@Singleton
public final class Relics implements BuiltInMechanic<Relics.State> {
    public static final String ID = "stoa.relics";

    private static final State NONE = new State(List.of(), List.of(), List.of());

    private final Content content;
    private final Consequences consequences;

    /** The ids of the relics that are held, of those among which the party is choosing, and of all that it has been offered. */
    public record State(List<String> relics, List<String> offered, List<String> relicsSeen) {
        State withOffer(List<String> ids) {
            return new State(relics, ids, union(relicsSeen, ids));
        }

        State holding(String id) {
            return new State(union(relics, List.of(id)), offered, relicsSeen);
        }

        private static List<String> union(List<String> some, List<String> more) {
            return Stream.concat(some.stream(), more.stream()).distinct().toList();
        }
    }

    @Inject
    Relics(Content content, Consequences consequences) {
        this.content = content;
        this.consequences = consequences;
    }

    @Override
    public String name() {
        return "Relics";
    }

    @Override
    public State initialState() {
        return NONE;
    }

    public static State in(AdventureView game) {
        return game.mechanics().state(State.class).orElse(NONE);
    }

    public List<Relic> held(AdventureView game) {
        return entries(in(game).relics());
    }

    List<Relic> offered(AdventureView game) {
        return entries(in(game).offered());
    }

    private List<Relic> entries(List<String> ids) {
        return ids.stream().map(id -> content.get(Relic.class, id)).toList();
    }

    public boolean hasTheme(AdventureView game, String theme) {
        return held(game).stream().anyMatch(relic -> relic.theme().equals(Optional.of(theme)));
    }

    /** The party's relics, perks and gear that share a relic's theme. */
    List<TriggerSource> goingWith(AdventureView game, Relic relic) {
        return game.heroes().stream()
                .flatMap(hero -> Stream.<List<? extends TriggerSource>>of(
                        hero.perks(), held(game), hero.inventory().equipment().all()))
                .<TriggerSource>flatMap(List::stream)
                .filter(source -> source.theme().isPresent() && source.theme().equals(relic.theme()))
                .distinct()
                .toList();
    }

    @Override
    public void restored(Adventure game) {
        offered(game); // Throws for an id that the content lacks.
        shareOut(game);
    }

    private void shareOut(Adventure game) {
        List<Relic> held = held(game);
        game.heroes().forEach(hero -> hero.carry(held));
    }

    @Override
    public void on(MapEvent event, Adventure game, Log log) {
        if (event instanceof MapEvent.SetOut) {
            game.setup().gifts().forEach(relic -> take(game, relic, log));
            // The first offer comes before the first market, and so has no regard for what the party owns.
            offer(game, false, Usefulness::suitsTheParty);
        } else if (event instanceof MapEvent.RegionEntered) {
            setOff(game, Relic::eachRegion, log);
        } else if (event instanceof EngineEvent.Fought fought && fought.won()) {
            setOff(game, Relic::afterWin, log);
            fought.lair()
                    .filter(lair -> leavesOne(lair) && game.phase() != AdventureView.Phase.VICTORY)
                    .ifPresent(lair -> offer(game, lair.kind() == Site.Kind.BOSS));
        }
    }

    static boolean leavesOne(Site lair) {
        return lair.kind() != Site.Kind.MONSTERS;
    }

    /** Sets off one kind of consequence of each relic held. */
    private void setOff(Adventure game, Function<Relic, Optional<Consequence>> kind, Log log) {
        held(game).forEach(relic -> kind.apply(relic)
                .ifPresent(what -> consequences.apply(game, relic.name(), what, log)));
    }

    /** With {@code inTheme}, one of them goes with a relic that is held, if any can. */
    public void offer(Adventure game, boolean inTheme) {
        offer(game, inTheme, Usefulness::toAnyone);
    }

    private void offer(Adventure game, boolean inTheme, BiPredicate<Usefulness, Relic> fits) {
        if (game.scenario().relicChoices() == 0) {
            return;
        }
        game.setMechanicState(
                in(game).withOffer(draw(game, inTheme, fits, game.scenario().relicChoices(), game.dice("relics"))));
    }

    /** The ids of some relics that the party does not hold. */
    List<String> draw(AdventureView game, boolean inTheme, BiPredicate<Usefulness, Relic> fits, int count, Dice dice) {
        List<String> held = in(game).relics();
        Usefulness useful = new Usefulness(game.heroes(), game.rules(), content);
        List<Relic> open =
                dice
                        .shuffled(content.all(Relic.class).stream()
                                .filter(game.scenario()::admits)
                                .toList())
                        .stream()
                        .filter(relic -> !held.contains(relic.id())
                                && (!game.scenario().fittingOffers() || fits.test(useful, relic)))
                        .toList();
        Stream<Relic> themed = open.stream()
                .filter(relic -> inTheme
                        && relic.theme().filter(theme -> hasTheme(game, theme)).isPresent())
                .limit(1);
        return Stream.concat(themed, open.stream())
                .map(Relic::id)
                .distinct()
                .limit(count)
                .toList();
    }

    /** Gives the party one relic with no choice, unless it holds that one. What it cannot pay of the price is forgiven. */
    public void give(Adventure game, String id, Log log) {
        if (!in(game).relics().contains(id)) {
            game.setMechanicState(in(game).withOffer(List.of(id)).withOffer(List.of()));
            take(game, content.get(Relic.class, id), log);
        }
    }

    private void take(Adventure game, Relic relic, Log log) {
        game.setMechanicState(in(game).holding(relic.id()));
        shareOut(game);
        log.say(Style.GAIN, () -> "The party takes " + relic.name() + ".");
        Stream.of(relic.onTaking(), relic.eachRegion())
                .flatMap(Optional::stream)
                .forEach(what -> consequences.apply(game, relic.name(), what, log));
    }

    @Override
    public AdventureView.@Nullable Phase awaited(AdventureView game) {
        return in(game).offered().isEmpty() ? null : AdventureView.Phase.RELIC_CHOICE;
    }

    @Override
    public List<Command> decisions(AdventureView game) {
        return Stream.concat(offered(game).stream().map(relic -> pick(game, relic)), Stream.of(pass()))
                .toList();
    }

    Command pick(AdventureView view, Relic relic) {
        Command command = Command.of("relic:" + relic.id(), () -> "Take " + relic.name(), (game, log) -> {
                    game.setMechanicState(in(game).withOffer(List.of()));
                    take(game, relic, log);
                })
                .refusing(() -> relic.onTaking()
                        .map(price -> Consequences.refusal(view, price))
                        .orElse(null));
        return view.players()
                .costing(
                        command,
                        relic.onTaking()
                                .map(price -> -price.goldAt(view.level()))
                                .orElse(0));
    }

    Command pass() {
        return Command.of("pass", () -> "Take no relic", (game, log) -> {
                    game.setMechanicState(in(game).withOffer(List.of()));
                    log.say(() -> "The party leaves the relics where they lie.");
                })
                .asking(() -> "They will not be offered again soon. Take none?");
    }

    @Override
    public List<ScoreSheet.Line> score(AdventureView game) {
        return List.of(new ScoreSheet.Line(
                "Relics", in(game).relics().size(), game.rules().scorePerRelic()));
    }
}
