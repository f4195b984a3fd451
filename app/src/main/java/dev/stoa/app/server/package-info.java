/** The server that {@code stoa serve} runs. This package puts its parts together. */
@NullMarked
package dev.stoa.app.server;

import org.jspecify.annotations.NullMarked;
