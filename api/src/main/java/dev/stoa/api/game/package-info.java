/** A game in play: its rules, actions, messages, snapshots and bots. */
@NullMarked
package dev.stoa.api.game;

import org.jspecify.annotations.NullMarked;
