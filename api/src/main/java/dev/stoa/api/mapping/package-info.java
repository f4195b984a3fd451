/** Maps records to value trees and back. Modes meet it through snapshots and content; tools use it directly. */
@NullMarked
package dev.stoa.api.mapping;

import org.jspecify.annotations.NullMarked;
