/** The program's entry. {@code cli} is the command line, and {@code platform} is all that it calls. */
@NullMarked
package dev.stoa.app;

import org.jspecify.annotations.NullMarked;
