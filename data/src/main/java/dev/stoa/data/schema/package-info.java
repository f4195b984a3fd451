/** JSON Schema for a mode's content files, derived from its records. */
@NullMarked
package dev.stoa.data.schema;

import org.jspecify.annotations.NullMarked;
