package dev.stoa.rpg.monsters;

import dev.stoa.rpg.spi.MonsterBehaviour;

/** A monster makes its moves in turn, each at a hero whom the dice pick. */
public final class PatternBehaviour implements MonsterBehaviour {}
