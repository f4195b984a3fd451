/** Finding the installed modes and packs, and keeping a broken one from harming the rest. */
@NullMarked
package dev.stoa.app.platform.plugin;

import org.jspecify.annotations.NullMarked;
