/** The ring's rules: who stands where, and what happens in a round. */
@NullMarked
package dev.stoa.zombie.ring;

import org.jspecify.annotations.NullMarked;
