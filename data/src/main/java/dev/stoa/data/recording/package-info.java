/** Recordings: JSON Lines with a header, then one line for each turn. */
@NullMarked
package dev.stoa.data.recording;

import org.jspecify.annotations.NullMarked;
