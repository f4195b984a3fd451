/** The checks behind {@code ModeContract}. */
@NullMarked
package dev.stoa.api.internal.contract;

import org.jspecify.annotations.NullMarked;
