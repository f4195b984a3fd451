/** Formation: both sides stand in two rows, and monsters aim at places. It uses only the API and the public SPI, as an extension would. */
@NullMarked
package dev.stoa.rpg.formation;

import org.jspecify.annotations.NullMarked;
