package dev.stoa.app.server.lobby;

import dev.stoa.app.server.account.Account;

/**
 * A player at the other end of one connection.
 *
 * @param whenLeaving is called when a session of theirs closes
 */
record Visitor(Account account, Runnable whenLeaving) {
    String name() {
        return account.name();
    }
}
