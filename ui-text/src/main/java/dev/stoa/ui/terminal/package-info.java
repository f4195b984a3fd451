/** The way to and from a real terminal, through Lanterna and JLine. */
@NullMarked
package dev.stoa.ui.terminal;

import org.jspecify.annotations.NullMarked;
