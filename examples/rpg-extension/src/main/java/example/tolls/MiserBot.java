package example.tolls;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.RpgView;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** Attacks whoever is about to steal, unless its hero is in danger, and leaves all else to the tactician. */
public final class MiserBot implements Bot {
    private final Bot tactician;

    @Inject
    MiserBot(@Named(RpgView.TACTICIAN) Bot tactician) {
        this.tactician = tactician;
    }

    @Override
    public String choose(Game game, Dice dice) {
        RpgView view = RpgView.of(game);
        if (view.currentHero()
                .filter(hero -> view.maxIncomingDamage(hero) < hero.health())
                .isPresent()) {
            List<? extends Combatant> monsters = view.battle().orElseThrow().monsters();
            for (int place = 0; place < monsters.size(); place++) {
                String attack = "attack:" + (place + 1);
                if (steals(view, monsters.get(place))
                        && game.actions().stream()
                                .anyMatch(action -> action.id().equals(attack))) {
                    return attack;
                }
            }
        }
        return tactician.choose(game, dice);
    }

    private static boolean steals(RpgView view, Combatant monster) {
        return view.nextMove(monster).stream()
                .flatMap(move -> move.effects().stream())
                .anyMatch(StealGold.class::isInstance);
    }
}
