/** The text tables in which people keep this game's content. */
@NullMarked
package dev.stoa.rpg.tables;

import org.jspecify.annotations.NullMarked;
