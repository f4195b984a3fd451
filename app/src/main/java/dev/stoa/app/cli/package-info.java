/** The command line: a class for each command, their flags, and the turning of failures into exit statuses. */
@NullMarked
package dev.stoa.app.cli;

import org.jspecify.annotations.NullMarked;
