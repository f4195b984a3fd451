/** Outbreak, the ring as a puzzle, as a Stoa mode: it joins the content in {@code level}, the rules in {@code puzzle}, the {@code solver} and the view. */
@NullMarked
package dev.stoa.zombie.outbreak;

import org.jspecify.annotations.NullMarked;
