/** The flags and parsing that the local command line and the commands over SSH share. */
@NullMarked
package dev.stoa.app.cli.flags;

import org.jspecify.annotations.NullMarked;
