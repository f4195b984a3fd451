/** What the user has chosen, kept from one start to the next. */
@NullMarked
package dev.stoa.data.settings;

import org.jspecify.annotations.NullMarked;
