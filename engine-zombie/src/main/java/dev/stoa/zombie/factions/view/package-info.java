/** The screen and the log of Factions. */
@NullMarked
package dev.stoa.zombie.factions.view;

import org.jspecify.annotations.NullMarked;
