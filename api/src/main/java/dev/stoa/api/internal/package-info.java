/** What Stoa's own modules share. It is not API, and may change in any release. */
@NullMarked
package dev.stoa.api.internal;

import org.jspecify.annotations.NullMarked;
