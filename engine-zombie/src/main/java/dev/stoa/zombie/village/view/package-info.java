/** Draws a village with its forecast, and offers its tools. */
@NullMarked
package dev.stoa.zombie.village.view;

import org.jspecify.annotations.NullMarked;
