/** Hearts for four: cards, a selection, secrets and a bot. */
@NullMarked
package example.hearts;

import org.jspecify.annotations.NullMarked;
