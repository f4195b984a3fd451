package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.PlayerCommands;
import dev.stoa.rpg.adventure.Players;
import jakarta.inject.Inject;
import java.util.List;

/** Another player's request for gold, with each player's share. */
record VoteScene(PlayerCommands commands) {
    @Inject
    VoteScene {}

    Scene scene(AdventureView game) {
        String asker = Players.name(game.players().acting());
        boolean purchase = game.phaseBehindVote() == AdventureView.Phase.MAP
                || game.phaseBehindVote() == AdventureView.Phase.ERRANDS;
        long gold = game.players().requestedGold();
        Text request = MenuItems.lines(
                Text.of(asker + " asks: " + commands.requested(game).label().get() + "?", Style.STRONG),
                Text.of("The party has " + game.money() + " gold. "
                        + (purchase
                                ? "That is " + gold + " more than " + asker
                                        + "'s share. The others would lend it, and get it back from " + asker
                                        + "'s next earnings."
                                : "This could take " + gold + " of it, from everyone's share.")),
                Text.of(" "));
        Menu answers = new Menu(
                Players.name(game.players().toMove()) + "'s answer",
                List.of(
                        MenuItems.item("Agree", commands.agree())
                                .withKey('y')
                                .withDetail(Text.of("It is done once all the others have agreed.")),
                        MenuItems.item("Refuse", commands.refuse())
                                .withKey('n')
                                .withDetail(Text.of(asker + " cannot ask for this again here."))));
        return Scene.of("a request for gold", Split.rows(request, Split.rows(PlayersText.roster(game))))
                .withMenu(answers);
    }
}
