/** Playing a recording back against today's rules. */
@NullMarked
package dev.stoa.app.replay;

import org.jspecify.annotations.NullMarked;
