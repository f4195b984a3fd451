/** A game in play: its rules, actions, messages, snapshots and bots. Every mode needs it. */
@NullMarked
package dev.stoa.api.game;

import org.jspecify.annotations.NullMarked;
