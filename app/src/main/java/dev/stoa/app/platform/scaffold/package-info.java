/** The folders and projects that Stoa writes for an author to start from. */
@NullMarked
package dev.stoa.app.platform.scaffold;

import org.jspecify.annotations.NullMarked;
