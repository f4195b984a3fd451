/** The entries that packs hold for Outbreak, beside kinds and attacks. */
@NullMarked
package dev.stoa.zombie.outbreak.level;

import org.jspecify.annotations.NullMarked;
