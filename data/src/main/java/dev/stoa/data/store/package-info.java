/** What saves, recordings and settings share: format versions, digests, and careful writing. */
@NullMarked
package dev.stoa.data.store;

import org.jspecify.annotations.NullMarked;
