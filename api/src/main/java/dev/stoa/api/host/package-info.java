/** The port through which a front end lists modes, starts games and reaches saves. Modes need none of it. */
@NullMarked
package dev.stoa.api.host;

import org.jspecify.annotations.NullMarked;
