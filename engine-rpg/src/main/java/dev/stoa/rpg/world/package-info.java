/** Maps, what stands on them, and the two kinds of world: a grid and a chain of regions. */
@NullMarked
package dev.stoa.rpg.world;

import org.jspecify.annotations.NullMarked;
