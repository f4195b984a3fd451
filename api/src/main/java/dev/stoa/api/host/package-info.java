/**
 * The port through which a front end lists modes, starts games and reaches saves. Modes need none of it. Only Stoa
 * implements its interfaces and makes the records that they return, so both may gain members.
 */
@NullMarked
package dev.stoa.api.host;

import org.jspecify.annotations.NullMarked;
