/** Water: each step spends one, wells and new markets refill it, and a party without any is weak and loses health. */
@NullMarked
package dev.stoa.rpg.mechanics.water;

import org.jspecify.annotations.NullMarked;
