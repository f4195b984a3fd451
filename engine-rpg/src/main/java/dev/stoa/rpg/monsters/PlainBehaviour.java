package dev.stoa.rpg.monsters;

import dev.stoa.rpg.spi.MonsterBehaviour;

/** Every monster simply attacks. */
public final class PlainBehaviour implements MonsterBehaviour {
    @Override
    public boolean usesMoves() {
        return false;
    }
}
