/** Text files as people save them, and problems at places in them. */
@NullMarked
package dev.stoa.data.text;

import org.jspecify.annotations.NullMarked;
