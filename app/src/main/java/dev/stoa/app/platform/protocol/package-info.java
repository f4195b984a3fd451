/** The JSON protocol of {@code --json}: an action id in, one object out. */
@NullMarked
package dev.stoa.app.platform.protocol;

import org.jspecify.annotations.NullMarked;
