/** The role-playing game as a mode: its options, content types and wiring. */
@NullMarked
package dev.stoa.rpg;

import org.jspecify.annotations.NullMarked;
