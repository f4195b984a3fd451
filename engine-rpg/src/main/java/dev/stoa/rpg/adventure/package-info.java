/** One adventure from the party screen to its ending, and every command that moves it on. */
@NullMarked
package dev.stoa.rpg.adventure;

import org.jspecify.annotations.NullMarked;
