/** Buying and selling, and advice on what is worth its price. */
@NullMarked
package dev.stoa.rpg.market;

import org.jspecify.annotations.NullMarked;
