/** A game that someone plays: saved in the background, recorded, and resumed. */
@NullMarked
package dev.stoa.app.session;

import org.jspecify.annotations.NullMarked;
