/** Games in play. A {@link dev.stoa.app.platform.match.Match} holds one game, its bots and its files, and each front end
 * reaches it through a {@link dev.stoa.app.platform.match.SeatSession}. Start with those two. */
@NullMarked
package dev.stoa.app.platform.match;

import org.jspecify.annotations.NullMarked;
