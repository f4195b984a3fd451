/** The only source of chance in a game. */
@NullMarked
package dev.stoa.api.dice;

import org.jspecify.annotations.NullMarked;
