/** The option {@code start}, which begins a game at an event, a boss or a fight, so that its author can try it. */
@NullMarked
package dev.stoa.rpg.start;

import org.jspecify.annotations.NullMarked;
