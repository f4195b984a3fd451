/** Targets for Jazzer, one for each reader of outside input. */
@NullMarked
package dev.stoa.app.fuzz;

import org.jspecify.annotations.NullMarked;
