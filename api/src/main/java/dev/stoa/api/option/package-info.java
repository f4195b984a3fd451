/** The settings that a mode declares, and the values that a player gives them. For a mode with options. */
@NullMarked
package dev.stoa.api.option;

import org.jspecify.annotations.NullMarked;
