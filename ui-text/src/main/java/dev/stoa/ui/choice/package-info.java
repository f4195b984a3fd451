/** What a player can choose, apart from how either front end shows it. */
@NullMarked
package dev.stoa.ui.choice;

import org.jspecify.annotations.NullMarked;
