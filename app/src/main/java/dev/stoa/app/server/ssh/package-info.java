/** The SSH side of a server, on Apache MINA SSHD: logins, limits on connections, and a client's terminal. */
@NullMarked
package dev.stoa.app.server.ssh;

import org.jspecify.annotations.NullMarked;
