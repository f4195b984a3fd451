/** Packs that Stoa writes for a person to go on with. */
@NullMarked
package dev.stoa.data.draft;

import org.jspecify.annotations.NullMarked;
