/** What all commands share: streams, common flags, and the turning of failures into sentences. */
@NullMarked
package dev.stoa.app.cli;

import org.jspecify.annotations.NullMarked;
