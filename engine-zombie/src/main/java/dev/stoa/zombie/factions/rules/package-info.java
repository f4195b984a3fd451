/** The rules of Factions. */
@NullMarked
package dev.stoa.zombie.factions.rules;

import org.jspecify.annotations.NullMarked;
