/** Keys, pastes and the mouse: what they are, and how they are read from a terminal's characters. */
@NullMarked
package dev.stoa.ui.input;

import org.jspecify.annotations.NullMarked;
