/** The packs that come with Stoa. */
@NullMarked
package dev.stoa.data.base;

import org.jspecify.annotations.NullMarked;
