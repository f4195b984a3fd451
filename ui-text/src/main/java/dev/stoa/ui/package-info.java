/** The front ends, which show any mode's views and know no game. */
@NullMarked
package dev.stoa.ui;

import org.jspecify.annotations.NullMarked;
