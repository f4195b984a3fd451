/** The stack of screens, the loop that drives it, and the parts that screens share. */
@NullMarked
package dev.stoa.ui.widget;

import org.jspecify.annotations.NullMarked;
