/** Saved games: one JSON file each, written atomically, with a backup and a lock. */
@NullMarked
package dev.stoa.data.save;

import org.jspecify.annotations.NullMarked;
