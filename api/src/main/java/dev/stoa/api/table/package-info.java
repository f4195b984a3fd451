/** How {@code stoa import} turns a mode's text tables into entries. */
@NullMarked
package dev.stoa.api.table;

import org.jspecify.annotations.NullMarked;
