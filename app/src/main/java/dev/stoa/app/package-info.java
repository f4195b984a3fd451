/** The program's entry, and the list of its commands. */
@NullMarked
package dev.stoa.app;

import org.jspecify.annotations.NullMarked;
