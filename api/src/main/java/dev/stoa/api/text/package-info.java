/** Small helpers for the sentences that Stoa and its modes show. For a mode that suggests spellings. */
@NullMarked
package dev.stoa.api.text;

import org.jspecify.annotations.NullMarked;
