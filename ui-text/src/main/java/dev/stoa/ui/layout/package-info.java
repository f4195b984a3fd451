/** Fits views into the room that they are given. */
@NullMarked
package dev.stoa.ui.layout;

import org.jspecify.annotations.NullMarked;
