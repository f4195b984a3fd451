/** What the player sees of the ring: its scene and its log. */
@NullMarked
package dev.stoa.zombie.view;

import org.jspecify.annotations.NullMarked;
