/** Events: meetings at landmarks, each with two or three answers. An answer may leave a mark, from which a later event follows. */
@NullMarked
package dev.stoa.rpg.mechanics.events;

import org.jspecify.annotations.NullMarked;
