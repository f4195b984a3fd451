/** CSV for spreadsheets. */
@NullMarked
package dev.stoa.data.csv;

import org.jspecify.annotations.NullMarked;
