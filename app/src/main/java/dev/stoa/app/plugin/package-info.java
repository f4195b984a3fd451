/** Finding the installed modes and packs, and keeping a broken one from harming the rest. */
@NullMarked
package dev.stoa.app.plugin;

import org.jspecify.annotations.NullMarked;
