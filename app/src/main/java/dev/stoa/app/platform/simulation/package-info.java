/** Many games on many threads, tallied exactly. It knows nothing of the command line. */
@NullMarked
package dev.stoa.app.platform.simulation;

import org.jspecify.annotations.NullMarked;
