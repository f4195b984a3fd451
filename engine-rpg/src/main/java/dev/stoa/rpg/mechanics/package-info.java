/** Holds the state of a game's mechanics. Each package below this one is a mechanic of the game's own, with its rules, its screens and its advice to bots. */
@NullMarked
package dev.stoa.rpg.mechanics;

import org.jspecify.annotations.NullMarked;
