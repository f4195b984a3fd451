/** The commands for those who make packs and modes. */
@NullMarked
package dev.stoa.app.author;

import org.jspecify.annotations.NullMarked;
