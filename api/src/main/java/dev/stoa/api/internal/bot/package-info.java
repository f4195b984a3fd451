/** The bots that any mode gets. */
@NullMarked
package dev.stoa.api.internal.bot;

import org.jspecify.annotations.NullMarked;
