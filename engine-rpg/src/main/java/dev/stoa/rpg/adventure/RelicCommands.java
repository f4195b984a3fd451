package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Relic;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/** Choosing a relic, and what the held ones do outside fights. */
public final class RelicCommands {
    private final Content content;
    private final Consequences consequences;

    @Inject
    RelicCommands(Content content, Consequences consequences) {
        this.content = content;
        this.consequences = consequences;
    }

    List<Command> list(AdventureView game) {
        return Stream.concat(game.journal().offered().stream().map(relic -> take(game, relic)), Stream.of(pass()))
                .toList();
    }

    public Command take(AdventureView view, Relic relic) {
        Command command = Command.of("relic:" + relic.id(), () -> "Take " + relic.name(), (game, log) -> {
                    game.journal.offered.clear();
                    give(game, relic, log);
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

    public Command pass() {
        return Command.of("pass", () -> "Take no relic", (game, log) -> {
                    game.journal.offered.clear();
                    log.say(() -> "The party leaves the relics where they lie.");
                })
                .asking(() -> "They will not be offered again soon. Take none?");
    }

    private void give(Adventure game, Relic relic, Log log) {
        game.journal.relics.add(relic);
        log.say(Style.GAIN, () -> "The party takes " + relic.name() + ".");
        Stream.of(relic.onTaking(), relic.eachRegion())
                .flatMap(Optional::stream)
                .forEach(what -> consequences.apply(game, relic.name(), what, log));
    }

    /** The first offer comes before the first market, and so has no regard for what the party owns. */
    void setOut(Adventure game, Log log) {
        game.setup().gifts().forEach(relic -> give(game, relic, log));
        offer(game, false, Usefulness::suitsTheParty);
    }

    /** With {@code inTheme}, one of them goes with a relic that is held, if any can. */
    void offer(Adventure game, boolean inTheme) {
        offer(game, inTheme, Usefulness::toAnyone);
    }

    private void offer(Adventure game, boolean inTheme, BiPredicate<Usefulness, Relic> fits) {
        if (game.scenario().relicChoices() == 0) {
            return;
        }
        Journal journal = game.journal;
        Usefulness useful = new Usefulness(game.heroes(), game.rules(), content);
        List<Relic> open = game.dice("relics").shuffled(content.all(Relic.class)).stream()
                .filter(relic -> !journal.relics.contains(relic)
                        && (!game.scenario().fittingOffers() || fits.test(useful, relic)))
                .toList();
        Stream<Relic> themed = open.stream()
                .filter(relic ->
                        inTheme && relic.theme().filter(journal::hasTheme).isPresent())
                .limit(1);
        journal.offered.clear();
        Stream.concat(themed, open.stream())
                .distinct()
                .limit(game.scenario().relicChoices())
                .forEach(journal.offered::add);
        journal.offered.forEach(relic -> journal.relicsSeen.add(relic.id()));
    }

    /** Sets off one kind of consequence of each relic held. */
    void setOff(Adventure game, Function<Relic, Optional<Consequence>> kind, Log log) {
        game.journal.relics.forEach(
                relic -> kind.apply(relic).ifPresent(what -> consequences.apply(game, relic.name(), what, log)));
    }
}
