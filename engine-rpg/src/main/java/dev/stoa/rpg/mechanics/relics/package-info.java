/** Relics: the party picks one at the start and after each elite band and boss, and all its heroes keep it for the run. */
@NullMarked
package dev.stoa.rpg.mechanics.relics;

import org.jspecify.annotations.NullMarked;
