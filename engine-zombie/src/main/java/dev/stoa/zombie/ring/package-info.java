/** The ring's rules, as plain objects. Start with {@link dev.stoa.zombie.ring.PlainRing}. */
@NullMarked
package dev.stoa.zombie.ring;

import org.jspecify.annotations.NullMarked;
