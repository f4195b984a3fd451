/** The value tree that holds content and snapshots, and the annotations that describe a record's fields. For a mode that documents or limits its fields. */
@NullMarked
package dev.stoa.api.value;

import org.jspecify.annotations.NullMarked;
