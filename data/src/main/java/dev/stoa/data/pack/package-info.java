/** Reading content packs, merging them in order, and finding what is wrong with them. */
@NullMarked
package dev.stoa.data.pack;

import org.jspecify.annotations.NullMarked;
