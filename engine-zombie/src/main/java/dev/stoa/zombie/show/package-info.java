/** What the player sees of the ring: its scene and its log. */
@NullMarked
package dev.stoa.zombie.show;

import org.jspecify.annotations.NullMarked;
