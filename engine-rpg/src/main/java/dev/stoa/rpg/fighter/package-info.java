/** What heroes and monsters have in common: health, and conditions that wear off. */
@NullMarked
package dev.stoa.rpg.fighter;

import org.jspecify.annotations.NullMarked;
