/** What {@code WiredMode} and {@code ExtendedMode} do with Guice. */
@NullMarked
package dev.stoa.api.internal.wiring;

import org.jspecify.annotations.NullMarked;
