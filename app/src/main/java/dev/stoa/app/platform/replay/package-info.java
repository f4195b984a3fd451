/** Playing a recording back against today's rules. */
@NullMarked
package dev.stoa.app.platform.replay;

import org.jspecify.annotations.NullMarked;
