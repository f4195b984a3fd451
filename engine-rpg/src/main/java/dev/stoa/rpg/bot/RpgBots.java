package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.EventCommands;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.PartyCommands;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.adventure.RelicCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.game.RpgGame;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** The bots, which play any scenario. They differ only in their {@link BotProfile}. */
public final class RpgBots {
    private final PartyCommands party;
    private final PerkCommands perks;
    private final MapStrategy map;
    private final FightCommands fight;
    private final InventoryCommands inventory;
    private final CombatRules rules;
    private final RoadStrategy road;
    private final Errands errands;
    private final RelicCommands relics;
    private final EventCommands events;

    @Inject
    RpgBots(
            PartyCommands party,
            PerkCommands perks,
            MapStrategy map,
            RoadStrategy road,
            Errands errands,
            FightCommands fight,
            InventoryCommands inventory,
            RelicCommands relics,
            EventCommands events,
            CombatRules rules) {
        this.road = road;
        this.errands = errands;
        this.relics = relics;
        this.events = events;
        this.party = party;
        this.perks = perks;
        this.map = map;
        this.fight = fight;
        this.inventory = inventory;
        this.rules = rules;
    }

    /** The tactician with one thing taken away. There is one for each element of the content, so no module can list them. */
    public Bots handicapped() {
        Bots bots = Bots.onlyRandom();
        for (Element element : rules.content().all(Element.class)) {
            bots = bots.and(
                    "tactician-no-" + element.id(),
                    with(new BotProfile(id -> !id.equals(element.id()), true, true, false)));
        }
        return bots.and("tactician-no-guard", with(new BotProfile(any -> true, false, true, false)))
                .and("tactician-no-potions", with(new BotProfile(any -> true, true, false, false)));
    }

    public Bot with(BotProfile profile) {
        return (game, dice) ->
                choose(((RpgGame) game).adventure(), profile, dice).id();
    }

    private Command choose(AdventureView game, BotProfile profile, Dice dice) {
        return switch (game.phase()) {
            case PARTY_SELECTION -> party.next(game);
            case ERRANDS -> errands.follow(game, profile);
            case VOTE -> errands.vote(game);
            case MAP -> game.onRoad() ? road.choose(game, profile) : map.choose(game, profile, dice);
            case RELIC_CHOICE -> relic(game, new FindEvaluator(game, profile, rules.content()));
            case EVENT -> answer(game, new FindEvaluator(game, profile, rules.content()));
            case FIGHT -> new FightStrategy(game, profile, fight, inventory, rules).choose();
            case PERK_CHOICE ->
                perks.take(
                        game.promoted(),
                        new PerkEvaluator(game.promoted(), profile, rules.content()).best(perks.offered(game)));
            case VICTORY, DEFEAT -> throw new IllegalStateException("The game is over.");
        };
    }

    private Command relic(AdventureView game, FindEvaluator worth) {
        return game.journal().offered().stream()
                .filter(relic -> relics.take(game, relic).allowed())
                .max(Comparator.comparingDouble(worth::of))
                .map(relic -> relics.take(game, relic))
                .orElseGet(relics::pass);
    }

    private Command answer(AdventureView game, FindEvaluator worth) {
        List<Command> answers = events.list(game);
        List<Event.Choice> choices = events.present(game).choices();
        return answers.stream()
                .filter(Command::allowed)
                .max(Comparator.comparingDouble(answer -> worth.of(choices.get(answers.indexOf(answer)))))
                .orElseThrow();
    }
}
