/** One game of a mode, with the guards that keep a faulty mode from taking Stoa down. */
@NullMarked
package dev.stoa.app.platform.game;

import org.jspecify.annotations.NullMarked;
