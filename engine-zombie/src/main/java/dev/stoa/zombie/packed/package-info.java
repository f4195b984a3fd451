/**
 * The fast path: the same ring with no object for a person, for ten million of them and for simulations. A
 * property test holds it to {@link dev.stoa.zombie.ring.PlainRing}, move for move.
 */
@NullMarked
package dev.stoa.zombie.packed;

import org.jspecify.annotations.NullMarked;
