/** The port between matches and the front ends that come with Stoa. It extends {@code dev.stoa.api.host}. */
@NullMarked
package dev.stoa.api.internal.match;

import org.jspecify.annotations.NullMarked;
