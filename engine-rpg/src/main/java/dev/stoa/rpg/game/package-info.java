/** The adventure as Stoa sees it: a game with actions, a view, an outcome and a snapshot. */
@NullMarked
package dev.stoa.rpg.game;

import org.jspecify.annotations.NullMarked;
