/** The matches of a server, who sits in them and watches them, and each player's host. */
@NullMarked
package dev.stoa.app.server.lobby;

import org.jspecify.annotations.NullMarked;
