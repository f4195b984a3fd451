/** The commands that a player may give after the host in an ssh command line. No other can be run. */
@NullMarked
package dev.stoa.app.server.command;

import org.jspecify.annotations.NullMarked;
