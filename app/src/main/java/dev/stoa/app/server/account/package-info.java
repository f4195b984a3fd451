/** Who may log in to a server: names, keys and the invitation code. */
@NullMarked
package dev.stoa.app.server.account;

import org.jspecify.annotations.NullMarked;
