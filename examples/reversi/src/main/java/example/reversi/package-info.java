@NullMarked
package example.reversi;

import org.jspecify.annotations.NullMarked;
