/** The rules of Outbreak, on immutable positions. */
@NullMarked
package dev.stoa.zombie.outbreak.puzzle;

import org.jspecify.annotations.NullMarked;
