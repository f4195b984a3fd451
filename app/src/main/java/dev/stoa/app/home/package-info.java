/** The folder that holds all that Stoa stores. */
@NullMarked
package dev.stoa.app.home;

import org.jspecify.annotations.NullMarked;
