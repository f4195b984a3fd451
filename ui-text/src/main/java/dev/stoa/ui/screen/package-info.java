/** The full-screen front end and its screens outside a game. */
@NullMarked
package dev.stoa.ui.screen;

import org.jspecify.annotations.NullMarked;
