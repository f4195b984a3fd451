package dev.stoa.rpg.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightStatistics;
import dev.stoa.rpg.adventure.Journal;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.MoveView;
import dev.stoa.rpg.spi.RpgView;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One adventure behind the platform's interface. */
public final class RpgGame implements Game, RpgView {
    private final Adventure adventure;
    private final RpgRules rules;

    RpgGame(Adventure adventure, RpgRules rules) {
        this.adventure = adventure;
        this.rules = rules;
    }

    /** What bots play by. */
    public AdventureView adventure() {
        return adventure;
    }

    @Override
    public List<Action> actions() {
        return rules.commands().list(adventure).stream().map(Command::toAction).toList();
    }

    @Override
    public void apply(String actionId, Log log) {
        Optional<Command> command = rules.commands().find(adventure, actionId).filter(Command::allowed);
        if (command.isEmpty()) {
            Action.require(actions(), actionId); // Throws, with the reason or a suggestion.
        }
        rules.handovers().take(adventure, command.orElseThrow(), log);
    }

    @Override
    public Scene view() {
        return rules.scenes().of(adventure);
    }

    @Override
    public int seatToMove() {
        return adventure.players().toMove();
    }

    @Override
    public Optional<Outcome> outcome() {
        return switch (adventure.phase()) {
            case VICTORY -> Optional.of(ranked(Outcome.of("victory", "The last boss has fallen.")));
            case DEFEAT -> Optional.of(ranked(Outcome.of("defeat", "The party has lost its last life.")));
            default -> Optional.empty();
        };
    }

    private Outcome ranked(Outcome outcome) {
        long[] scores = new long[adventure.players().count()];
        Arrays.fill(scores, adventure.score());
        return adventure.setup().ranked() ? outcome.withScores(scores) : outcome;
    }

    @Override
    public void measure(Metrics metrics) {
        FightStatistics statistics = adventure.statistics();
        metrics.put("fights", statistics.fights());
        metrics.put("wins", statistics.wins());
        metrics.put("defeats", statistics.defeats());
        metrics.put("rounds", statistics.rounds());
        metrics.put("bosses", statistics.bosses());
        metrics.put("level", adventure.level());
        metrics.put("money", adventure.money());
        metrics.put("score", adventure.score());
        if (adventure.onRoad()) {
            Journal journal = adventure.journal();
            metrics.put("relics", journal.relics().size());
            metrics.put("events", journal.events());
            metrics.put("sites", journal.sites());
            metrics.put("visited", journal.sitesVisited());
        }
    }

    @Override
    public Optional<? extends Record> observation(int seat) {
        return Optional.of(RpgObservation.of(adventure, seat));
    }

    @Override
    public Snapshot snapshot() {
        return rules.factory().snapshot(adventure);
    }

    @Override
    public List<? extends Combatant> heroes() {
        return adventure.heroes();
    }

    @Override
    public Optional<Battle> battle() {
        return fight().map(rules.combat()::in);
    }

    @Override
    public Optional<Combatant> currentHero() {
        return fight().map(FightView::hero);
    }

    @Override
    public Optional<MoveView> nextMove(Combatant monster) {
        return monster instanceof MonsterView shown && shown.standing() && !shown.foiled()
                ? Optional.of(shown.move(0))
                : Optional.empty();
    }

    @Override
    public int maxIncomingDamage(Combatant hero) {
        return fight().map(fight -> Forecast.worstFor(hero, Forecast.ofMoves(rules.combat(), fight)))
                .orElse(0);
    }

    private Optional<FightView> fight() {
        return adventure.phase() == AdventureView.Phase.FIGHT ? Optional.of(adventure.fight()) : Optional.empty();
    }
}
