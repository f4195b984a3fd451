/** The value tree that holds content and snapshots, and the annotations that describe a record's fields. */
@NullMarked
package dev.stoa.api.value;

import org.jspecify.annotations.NullMarked;
