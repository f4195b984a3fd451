/** A game that someone plays: saved in the background, recorded, and resumed. */
@NullMarked
package dev.stoa.app.platform.session;

import org.jspecify.annotations.NullMarked;
