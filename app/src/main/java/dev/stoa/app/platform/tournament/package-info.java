/** A tournament of bots: who meets whom, the games, and the standings with their ratings. */
@NullMarked
package dev.stoa.app.platform.tournament;

import org.jspecify.annotations.NullMarked;
