/** Bots, which play from what a player can see. */
@NullMarked
package dev.stoa.rpg.bot;

import org.jspecify.annotations.NullMarked;
