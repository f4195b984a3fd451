package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.PartyCommands;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.game.RpgGame;
import jakarta.inject.Inject;
import java.util.Set;

/** The bots, which play any scenario. They differ only in their {@link BotProfile}. */
public final class RpgBots {
    private final PartyCommands party;
    private final PerkCommands perks;
    private final MapStrategy map;
    private final FightCommands fight;
    private final InventoryCommands inventory;
    private final EffectResolver effects;

    @Inject
    RpgBots(
            PartyCommands party,
            PerkCommands perks,
            MapStrategy map,
            FightCommands fight,
            InventoryCommands inventory,
            EffectResolver effects) {
        this.party = party;
        this.perks = perks;
        this.map = map;
        this.fight = fight;
        this.inventory = inventory;
        this.effects = effects;
    }

    public Bots all() {
        Bots bots = Bots.of("tactician", bot(BotProfile.TACTICIAN)).and("brawler", bot(BotProfile.BRAWLER));
        for (Element element : Element.values()) {
            bots = bots.and("tactician-no-" + element.word(), bot(BotProfile.without(element)));
        }
        Set<Element> all = BotProfile.TACTICIAN.elements();
        return bots.and("tactician-no-guard", bot(new BotProfile(all, false, true, false)))
                .and("tactician-no-potions", bot(new BotProfile(all, true, false, false)));
    }

    private Bot bot(BotProfile profile) {
        return (game, dice) ->
                choose(((RpgGame) game).adventure(), profile, dice).id();
    }

    private Command choose(AdventureView game, BotProfile profile, Dice dice) {
        return switch (game.phase()) {
            case PARTY_SELECTION -> party.start(game);
            case MAP -> map.choose(game, profile, dice);
            case FIGHT -> new FightStrategy(game, profile, fight, inventory, effects).choose();
            case PERK_CHOICE ->
                perks.take(game.promoted(), new PerkEvaluator(game.promoted(), profile).best(perks.offered(game)));
            case VICTORY, DEFEAT -> throw new IllegalStateException("The game is over.");
        };
    }
}
