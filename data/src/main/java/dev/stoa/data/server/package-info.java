/** The files of a server: its settings, and who sits in each shared match. */
@NullMarked
package dev.stoa.data.server;

import org.jspecify.annotations.NullMarked;
