/** What Stoa does for any mode, behind the port that front ends use. It knows nothing of the command line. */
@NullMarked
package dev.stoa.app.platform;

import org.jspecify.annotations.NullMarked;
