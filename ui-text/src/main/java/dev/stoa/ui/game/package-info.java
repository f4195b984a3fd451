/** A game on the full screen: its scene, menu and log, its clock, and its end. */
@NullMarked
package dev.stoa.ui.game;

import org.jspecify.annotations.NullMarked;
