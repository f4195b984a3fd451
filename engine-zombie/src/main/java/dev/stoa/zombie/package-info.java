/** The ring of good, bad and zombie as a Stoa mode: it joins the rules in {@code ring} to their view. */
@NullMarked
package dev.stoa.zombie;

import org.jspecify.annotations.NullMarked;
