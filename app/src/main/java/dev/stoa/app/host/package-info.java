/** Stoa behind the port that front ends use. */
@NullMarked
package dev.stoa.app.host;

import org.jspecify.annotations.NullMarked;
