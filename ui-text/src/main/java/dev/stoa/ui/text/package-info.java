/** Text measured in terminal cells. */
@NullMarked
package dev.stoa.ui.text;

import org.jspecify.annotations.NullMarked;
