/** The road, which puts water, relics and events together: how it is shown, how bots travel it, and what a simulation reports of it. */
@NullMarked
package dev.stoa.rpg.mechanics.road;

import org.jspecify.annotations.NullMarked;
