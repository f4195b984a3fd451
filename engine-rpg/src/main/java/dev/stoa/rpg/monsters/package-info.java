/** Monsters: which ones are met, how they are scaled, and how they choose their moves. */
@NullMarked
package dev.stoa.rpg.monsters;

import org.jspecify.annotations.NullMarked;
