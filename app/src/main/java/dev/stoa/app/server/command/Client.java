package dev.stoa.app.server.command;

import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.lobby.ServerHost;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.terminal.TerminalConnection;
import java.io.PrintWriter;
import java.io.Reader;
import java.security.PublicKey;

/** The other end of a connection, as a command uses it. */
public interface Client {
    /** The name that the client logged in under, in its one spelling. */
    String name();

    /** The address that it comes from. */
    String address();

    /** The key that it has proved to own. */
    PublicKey key();

    /** What it types, a line at a time. */
    Reader in();

    PrintWriter out();

    PrintWriter err();

    TerminalEnvironment environment();

    /** Whether it has asked for a terminal. */
    boolean hasTerminal();

    /** Takes its terminal for the full screen, until the connection ends. */
    TerminalConnection takeScreen();

    /** Counts the connection as a player's, and ends it from then on with that player's host. It throws a {@link HostException} if there are too many. */
    ServerHost admit(Account account, boolean atTerminal);
}
