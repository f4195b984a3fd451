/** What the player sees of an adventure. Nothing here changes it or rolls its dice. */
@NullMarked
package dev.stoa.rpg.view;

import org.jspecify.annotations.NullMarked;
