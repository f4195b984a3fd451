package dev.stoa.rpg.combat;

import java.util.OptionalInt;

/** Sees the monsters' turn one move at a time. It must change nothing. */
public interface FightWatcher {
    FightWatcher NOBODY = (fight, monster, move) -> {};

    /** Called before the first monster moves, with no mover, and after each one has. */
    void saw(FightView fight, OptionalInt mover, String move);
}
