/** The dice of the original program. */
@NullMarked
package dev.stoa.zombie.glibc;

import org.jspecify.annotations.NullMarked;
