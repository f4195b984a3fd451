/** Bulls and cows for two: a game with secrets and typed input. */
@NullMarked
package example.bulls;

import org.jspecify.annotations.NullMarked;
