/** Turning text tables into a pack. The mode declares the files and columns; nothing here knows a game. */
@NullMarked
package dev.stoa.data.table;

import org.jspecify.annotations.NullMarked;
