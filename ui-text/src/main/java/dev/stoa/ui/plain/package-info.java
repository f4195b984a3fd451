/** The line-by-line front end, for screen readers and pipes. */
@NullMarked
package dev.stoa.ui.plain;

import org.jspecify.annotations.NullMarked;
