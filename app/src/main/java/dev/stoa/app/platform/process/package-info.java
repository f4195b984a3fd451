/** Bots that think in other processes: outside programs, and Java bots that must be stoppable. */
@NullMarked
package dev.stoa.app.platform.process;

import org.jspecify.annotations.NullMarked;
