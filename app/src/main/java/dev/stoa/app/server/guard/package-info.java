/** What keeps one player, or one mode, from spoiling a server for the rest. Each class is one guard. */
@NullMarked
package dev.stoa.app.server.guard;

import org.jspecify.annotations.NullMarked;
