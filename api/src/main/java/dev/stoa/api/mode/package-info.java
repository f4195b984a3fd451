/** Start here: a game mode is the service that a mode jar declares. */
@NullMarked
package dev.stoa.api.mode;

import org.jspecify.annotations.NullMarked;
