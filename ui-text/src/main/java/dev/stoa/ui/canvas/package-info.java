/** A screenful of cells to draw on. */
@NullMarked
package dev.stoa.ui.canvas;

import org.jspecify.annotations.NullMarked;
