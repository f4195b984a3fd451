/** The contract kit: checks that any mode keeps the promises that saves, replays and bots rely on. For a mode's tests. */
@NullMarked
package dev.stoa.api.contract;

import org.jspecify.annotations.NullMarked;
