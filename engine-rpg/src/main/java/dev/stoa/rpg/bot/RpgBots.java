package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.adventure.PartyCommands;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.spi.MapAction;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The bots, which play any scenario. They differ only in their {@link BotProfile}. */
public record RpgBots(
        PartyCommands party,
        PerkCommands perks,
        MapStrategy map,
        Errands errands,
        FightCommands fight,
        MechanicCommands added,
        Map<AdventureView.Phase, Provider<DecisionAdvice>> advice,
        CombatRules rules) {
    @Inject
    public RpgBots {}

    /** The tactician with one thing taken away. There is one for each element of the content, so no module can list them. */
    public Bots handicapped() {
        Bots bots = Bots.onlyRandom();
        for (Element element : rules.content().all(Element.class)) {
            bots = bots.and("tactician-no-" + element.id(), with(BotProfile.TACTICIAN.withoutElement(element.id())));
        }
        return bots.and("tactician-no-guard", with(BotProfile.TACTICIAN.withoutGuarding()))
                .and("tactician-no-potions", with(BotProfile.TACTICIAN.withoutPotions()));
    }

    public Bot with(BotProfile profile) {
        return (played, dice) -> ((BotAccess) played).choose(game -> choose(game, profile, dice));
    }

    public Command choose(AdventureView game, BotProfile profile, Dice dice) {
        return switch (game.phase()) {
            case PARTY_SELECTION -> party.next(game);
            case ERRANDS -> errands.follow(game, profile);
            case VOTE -> errands.vote(game);
            case MAP ->
                wanted(profile.usesMechanics() ? added.onMap(game) : List.of())
                        .orElseGet(() -> map.choose(game, profile, dice));
            case RELIC_CHOICE, EVENT ->
                Objects.requireNonNull(advice.get(game.phase())).get().decide(game, profile);
            case FIGHT -> new FightStrategy(game, profile, fight, errands.inventory(), added).choose();
            case PERK_CHOICE ->
                perks.take(
                        game.promoted(),
                        new PerkEvaluator(game.promoted(), profile, rules.content())
                                .best(perks.offered(game), game.mechanics().rulings(), dice));
            case VICTORY, DEFEAT -> throw new IllegalStateException("The game is over.");
        };
    }

    /** The action of a mechanic that has the highest priority, if any has one. */
    private static Optional<Command> wanted(List<MechanicCommands.Offered<MapAction<?>>> offers) {
        return offers.isEmpty()
                ? Optional.empty()
                : offers.stream()
                        .filter(offered -> offered.action().priority() > 0
                                && offered.command().allowed())
                        .max(Comparator.comparingDouble(
                                offered -> offered.action().priority()))
                        .map(MechanicCommands.Offered::command);
    }
}
