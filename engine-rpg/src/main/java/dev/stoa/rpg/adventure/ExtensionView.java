package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.MechanicView;
import dev.stoa.rpg.spi.MoveView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A game as extensions may read it. */
public class ExtensionView implements MechanicView {
    private final AdventureView game;

    private final Optional<FightView> forecast;

    public ExtensionView(AdventureView game) {
        this.game = game;
        this.forecast = Optional.empty();
    }

    /** With a copy of its fight, in place of the fight itself. */
    ExtensionView(AdventureView game, FightView fight) {
        this.game = game;
        this.forecast = Optional.of(fight);
    }

    @Override
    public List<? extends Combatant> heroes() {
        return forecast.isPresent() ? forecast.get().heroes() : game.heroes();
    }

    @Override
    public Optional<Battle> battle() {
        return fight().map(game.setup().combat()::in);
    }

    @Override
    public Optional<Combatant> currentHero() {
        return fight().map(FightView::hero);
    }

    @Override
    public Optional<MoveView> nextMove(Combatant monster) {
        return monster instanceof MonsterView shown
                        && shown.standing()
                        && !shown.foiled()
                        && battle().filter(fight -> fight.isFoiled(shown)).isEmpty()
                ? Optional.of(shown.move(0))
                : Optional.empty();
    }

    @Override
    public int maxIncomingDamage(Combatant hero) {
        return fight().map(fight ->
                        Forecast.worstFor(hero, Forecast.ofMoves(game.setup().combat(), fight)))
                .orElse(0);
    }

    private Optional<FightView> fight() {
        return game.phase() == AdventureView.Phase.FIGHT
                ? forecast.or(() -> Optional.of(game.fight()))
                : Optional.empty();
    }

    @Override
    public Content content() {
        return game.setup().combat().content();
    }

    @Override
    public long gold() {
        return game.money();
    }

    @Override
    public OptionalInt water() {
        return game.setup().water().left(game);
    }

    @Override
    public int region() {
        return game.stageNumber();
    }

    @Override
    public boolean atMarket() {
        return game.phase() != AdventureView.Phase.PARTY_SELECTION && game.atMarket();
    }

    @Override
    public <S extends Record> Optional<S> state(Class<S> type) {
        return forecast.flatMap(fight -> MechanicSlot.stateIn(fight.mechanics(), type))
                .or(() -> game.mechanics().state(type));
    }
}
