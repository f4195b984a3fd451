/** What Outbreak and Factions share: a ring of named persons, the tools that are used on them, and a round with known rolls. */
@NullMarked
package dev.stoa.zombie.village;

import org.jspecify.annotations.NullMarked;
