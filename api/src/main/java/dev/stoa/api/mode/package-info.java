/** Start here: a game mode is the service that a mode jar declares. Every mode needs it. */
@NullMarked
package dev.stoa.api.mode;

import org.jspecify.annotations.NullMarked;
