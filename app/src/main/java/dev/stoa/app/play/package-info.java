/** The commands that play, resume, run and replay one game, and the menu. */
@NullMarked
package dev.stoa.app.play;

import org.jspecify.annotations.NullMarked;
