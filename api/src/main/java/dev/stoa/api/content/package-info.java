/** What packs hold: a mode's content types, and the entries that it is given to play with. For a mode with content packs. */
@NullMarked
package dev.stoa.api.content;

import org.jspecify.annotations.NullMarked;
