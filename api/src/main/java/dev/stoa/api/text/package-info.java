/** Small helpers for the sentences that Stoa and its modes show. */
@NullMarked
package dev.stoa.api.text;

import org.jspecify.annotations.NullMarked;
