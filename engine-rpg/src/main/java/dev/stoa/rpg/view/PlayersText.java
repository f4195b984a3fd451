package dev.stoa.rpg.view;

import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Players;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.stream.IntStream;

/** Says whose move it is and whose each hero is. With one player, all of it is empty. */
final class PlayersText {
    private PlayersText() {}

    /** Puts the player to move at the head of a scene's title. */
    static Scene withMover(Scene scene, AdventureView game) {
        Players players = game.players();
        if (players.count() == 1) {
            return scene;
        }
        String title = Players.name(players.toMove())
                + (game.phase() == AdventureView.Phase.MAP ? " leads · " : "'s move · ")
                + scene.title();
        return Scene.of(title, scene.body()).withMenu(scene.menu().orElseThrow());
    }

    /** A line for each player, with their share of a common purse and their heroes. */
    static List<View> roster(AdventureView game) {
        Players players = game.players();
        if (players.count() == 1) {
            return List.of();
        }
        List<List<Text>> rows = IntStream.range(0, players.count())
                .mapToObj(seat -> List.of(
                        Text.of(Players.name(seat), seat == players.toMove() ? Style.STRONG : Style.MUTED),
                        players.sharePurse() ? purse(players, seat) : Text.EMPTY,
                        MenuItems.names(players.heroesOf(seat).stream().map(HeroView::name), Style.MUTED)))
                .toList();
        return List.of(new Table(List.of(), rows));
    }

    private static Text purse(Players players, int seat) {
        long debt = players.debt(seat);
        return debt > 0
                ? Text.of("owes " + debt + "g", Style.DANGER)
                : Text.of(players.allowance(seat) + "g", Style.WARNING);
    }

    /** What follows the words on the party's purse. */
    static String share(AdventureView game) {
        Players players = game.players();
        String order = game.phase() == AdventureView.Phase.ERRANDS
                ? " " + Players.name(players.leader()) + " leads, and shops last: press n when you are done."
                : "";
        return (players.sharePurse() ? " Your share is " + game.allowance() + " gold; for more you must ask." : "")
                + order;
    }

    /** Whose each of some heroes would be, if they were the party. */
    static Text owners(AdventureView game, List<? extends HeroView> party) {
        Players players = game.players();
        return players.count() == 1
                ? Text.EMPTY
                : MenuItems.names(
                        IntStream.range(0, party.size())
                                .mapToObj(place -> Players.name(players.seatAt(place)) + " plays "
                                        + party.get(place).name()),
                        Style.INFO);
    }
}
