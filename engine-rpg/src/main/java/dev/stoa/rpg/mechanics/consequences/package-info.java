/** What events and relics do to a party, and what bots think of that. */
@NullMarked
package dev.stoa.rpg.mechanics.consequences;

import org.jspecify.annotations.NullMarked;
