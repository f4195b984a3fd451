package dev.stoa.app.server.command;

import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.LineInput;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.account.Accounts;
import dev.stoa.app.server.account.Invitation;
import dev.stoa.app.server.guard.ServerLog;
import dev.stoa.app.server.lobby.MatchDirectory;
import dev.stoa.data.store.StoreException;
import java.util.Optional;
import org.apache.sshd.common.config.keys.KeyUtils;

/** Turns a client into a player: it checks the key of a name that is taken, and gives a free name to whoever has the invitation. */
public final class Registration {
    private static final int TRIES = 3;
    private static final int LONGEST_CODE = 200;

    private final Accounts accounts;
    private final Optional<Invitation> invitation;
    private final MatchDirectory matches;
    private final ServerLog log;

    /** A server with no invitation is open to anyone. */
    public Registration(Accounts accounts, Optional<Invitation> invitation, MatchDirectory matches, ServerLog log) {
        this.matches = matches;
        this.accounts = accounts;
        this.invitation = invitation;
        this.log = log;
    }

    /**
     * Returns the client's account, or throws a {@link HostException}.
     *
     * @param code the invitation code, if the command gave one
     * @param mayAsk whether a new player is asked for the code otherwise
     */
    Account require(Client client, Optional<String> code, boolean mayAsk) {
        if (!accounts.isRegistered(client.name())) {
            invitation.ifPresent(needed -> requireCode(client, needed, code, mayAsk));
            register(client);
        }
        // Between the login and now, somebody else may have taken the name, or the owner may have removed the key.
        if (!accounts.hasKey(client.name(), client.key())) {
            throw refuse(client, "The name '" + client.name() + "' belongs to another key. Choose another name.");
        }
        return accounts.get(client.name());
    }

    private void requireCode(Client client, Invitation needed, Optional<String> given, boolean mayAsk) {
        if (given.isPresent()) {
            if (!accepts(client, needed, given.get())) {
                throw new HostException("That is not the invitation code.");
            }
            return;
        }
        if (mayAsk) {
            client.out()
                    .println("Welcome to Stoa. The name '" + client.name()
                            + "' is free. To take it, give the code from whoever runs this server.");
            for (int tries = 0; tries < TRIES; tries++) {
                Optional<String> typed = askForCode(client);
                if (typed.isEmpty()) {
                    break;
                }
                if (accepts(client, needed, typed.get())) {
                    return;
                }
                client.out().println("That is not the invitation code.");
            }
            client.out().flush();
        }
        throw refuse(
                client,
                "A new player needs the invitation code. Give it once with: ssh " + client.name()
                        + "@HOST register CODE");
    }

    /** It reads no further than the line, since what follows is for the menu. */
    private static Optional<String> askForCode(Client client) {
        client.out().print("Invitation code: ");
        client.out().flush();
        return LineInput.readLine(client.in(), LONGEST_CODE);
    }

    private boolean accepts(Client client, Invitation needed, String guess) {
        boolean right = false;
        try {
            right = needed.accepts(guess, client.address());
            return right;
        } finally {
            if (!right) {
                log.write("refused: " + client.name() + " from " + client.address() + ": wrong invitation code");
            }
        }
    }

    private void register(Client client) {
        try {
            accounts.register(client.name(), client.key(), matches::forget);
        } catch (StoreException e) {
            log.write("refused: " + client.name() + " from " + client.address() + ": " + e.sentence());
            throw new HostException(
                    e.getCause() == null
                            ? e.sentence()
                            : "The server cannot store a new player. Its log has the reason.");
        }
        log.write("registered: " + client.name() + " from " + client.address() + " with "
                + KeyUtils.getFingerPrint(client.key()));
    }

    private HostException refuse(Client client, String sentence) {
        log.write("refused: " + client.name() + " from " + client.address() + ": " + sentence);
        return new HostException(sentence);
    }
}
