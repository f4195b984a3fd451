/** How {@code stoa import} turns a mode's text tables into entries. For a mode that imports tables. */
@NullMarked
package dev.stoa.api.table;

import org.jspecify.annotations.NullMarked;
