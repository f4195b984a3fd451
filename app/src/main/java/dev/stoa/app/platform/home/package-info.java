/** The folder that holds all that Stoa stores. */
@NullMarked
package dev.stoa.app.platform.home;

import org.jspecify.annotations.NullMarked;
