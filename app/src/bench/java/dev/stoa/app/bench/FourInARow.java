package dev.stoa.app.bench;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Four in a row, written as a new author would write it, with no thought of speed. */
final class FourInARow implements Game {
    private static final int COLUMNS = 7;
    private static final int ROWS = 6;
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final int[][] discs = new int[COLUMNS][ROWS];
    private final int[] heights = new int[COLUMNS];
    private int moves;
    private int winner;

    /** Enough of a mode to be simulated. */
    static final class Mode implements GameMode, Rules {
        @Override
        public ModeInfo info() {
            return ModeInfo.of("four", "Four in a Row", "Drop discs until four line up.");
        }

        @Override
        public Module module() {
            return binder -> binder.bind(Rules.class).toInstance(this);
        }

        @Override
        public Game start(Dice dice) {
            return new FourInARow();
        }

        @Override
        public Game restore(Snapshot snapshot, Dice dice) {
            throw new UnsupportedOperationException("A simulation restores no game.");
        }
    }

    @Override
    public List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        for (int column = 0; column < COLUMNS; column++) {
            if (heights[column] < ROWS) {
                actions.add(Action.of("drop:" + column, "Column " + (column + 1)));
            }
        }
        return actions;
    }

    @Override
    public void apply(String actionId, Log log) {
        int column = Integer.parseInt(actionId.substring("drop:".length()));
        int row = heights[column]++;
        int player = moves++ % 2 + 1;
        discs[column][row] = player;
        for (int[] step : DIRECTIONS) {
            if (run(column, row, step[0], step[1]) + run(column, row, -step[0], -step[1]) >= 3) {
                winner = player;
            }
        }
    }

    /** Counts the discs of the same player that follow one in a direction. */
    private int run(int column, int row, int across, int up) {
        int x = column + across;
        int y = row + up;
        boolean same = x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && discs[x][y] == discs[column][row];
        return same ? 1 + run(x, y, across, up) : 0;
    }

    @Override
    public Optional<Outcome> outcome() {
        if (winner != 0) {
            return Optional.of(Outcome.of(winner == 1 ? "red" : "yellow", "Four in a row."));
        }
        return moves == COLUMNS * ROWS ? Optional.of(Outcome.of("draw", "The board is full.")) : Optional.empty();
    }

    @Override
    public Scene view() {
        throw new UnsupportedOperationException("A simulation shows nothing.");
    }

    @Override
    public Snapshot snapshot() {
        throw new UnsupportedOperationException("A simulation saves nothing.");
    }
}
