/** What Stoa's own modules share, and the implementation behind the API. No promise covers this package or those under it. */
@NullMarked
package dev.stoa.api.internal;

import org.jspecify.annotations.NullMarked;
