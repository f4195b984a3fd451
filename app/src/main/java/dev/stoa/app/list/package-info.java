/** The commands that tell what is installed: to people, scripts and shells. */
@NullMarked
package dev.stoa.app.list;

import org.jspecify.annotations.NullMarked;
