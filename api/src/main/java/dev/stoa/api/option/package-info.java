/** The settings that a mode declares, and the values that a player gives them. */
@NullMarked
package dev.stoa.api.option;

import org.jspecify.annotations.NullMarked;
