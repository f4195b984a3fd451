/** What the player of Outbreak sees and reads. */
@NullMarked
package dev.stoa.zombie.outbreak.view;

import org.jspecify.annotations.NullMarked;
