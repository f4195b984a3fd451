/** Factions, the ring for three, as the host sees it, and its bot. */
@NullMarked
package dev.stoa.zombie.factions;

import org.jspecify.annotations.NullMarked;
