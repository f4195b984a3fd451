/** Heroes, what they carry, and how a party is chosen. */
@NullMarked
package dev.stoa.rpg.party;

import org.jspecify.annotations.NullMarked;
