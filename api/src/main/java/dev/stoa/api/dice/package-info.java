/** The only source of chance in a game. Every mode needs it. */
@NullMarked
package dev.stoa.api.dice;

import org.jspecify.annotations.NullMarked;
