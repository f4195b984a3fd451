/** What commands print and write: lists, reports, tables and charts. */
@NullMarked
package dev.stoa.app.cli.output;

import org.jspecify.annotations.NullMarked;
