/** An extension of the role-playing game: an effect, a monster that uses it, and a bot. */
@NullMarked
package example.tolls;

import org.jspecify.annotations.NullMarked;
