/** The process's own terminal, through JLine's native library: raw mode, its size, signals, and the Windows console. */
@NullMarked
package dev.stoa.app.console;

import org.jspecify.annotations.NullMarked;
