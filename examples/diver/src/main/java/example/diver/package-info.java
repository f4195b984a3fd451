/** Sponge Diver: a whole game that knows nothing of Stoa but its API. */
@NullMarked
package example.diver;

import org.jspecify.annotations.NullMarked;
