/** JMH benchmarks of the real rules, under the profile {@code bench}. */
@NullMarked
package dev.stoa.app.bench;

import org.jspecify.annotations.NullMarked;
