/** The ring of good, bad and zombie as a Stoa mode: it joins the rules in {@code ring}, their fast path in {@code packed} and their view. */
@NullMarked
package dev.stoa.zombie;

import org.jspecify.annotations.NullMarked;
