/** The implementation of {@code Mapper} and {@code Shape}. */
@NullMarked
package dev.stoa.api.internal.mapping;

import org.jspecify.annotations.NullMarked;
