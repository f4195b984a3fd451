/** What outlives games: each mode's profile and high scores. */
@NullMarked
package dev.stoa.data.progress;

import org.jspecify.annotations.NullMarked;
