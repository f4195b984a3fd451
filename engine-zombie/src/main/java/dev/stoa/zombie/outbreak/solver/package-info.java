/** Finds the quickest win, and with it par and fair random levels. */
@NullMarked
package dev.stoa.zombie.outbreak.solver;

import org.jspecify.annotations.NullMarked;
