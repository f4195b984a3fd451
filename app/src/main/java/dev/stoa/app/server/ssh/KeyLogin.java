package dev.stoa.app.server.ssh;

import dev.stoa.app.server.account.Accounts;
import dev.stoa.app.server.account.PlayerNames;
import dev.stoa.app.server.guard.ServerLog;
import java.io.IOException;
import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.sshd.common.AttributeRepository;
import org.apache.sshd.common.Service;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.OpenSshCertificate;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.AbstractUserAuth;
import org.apache.sshd.server.auth.AbstractUserAuthFactory;
import org.apache.sshd.server.auth.UserAuth;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerConnectionServiceFactory;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.server.session.ServerUserAuthService;
import org.apache.sshd.server.session.ServerUserAuthServiceFactory;

/** Lets a client in with a key of its name, or with any key under a name that is free. There are no passwords. */
final class KeyLogin {
    /** SSHD asks about a key before and after the client proves that it has it, so this is the proved one only once the login has succeeded. */
    static final AttributeRepository.AttributeKey<PublicKey> KEY = new AttributeRepository.AttributeKey<>();

    private static final String MAKE_A_KEY = "If you have none, run: ssh-keygen -t ed25519";
    private static final int MOST_KEYS_TRIED = 20;

    private final Accounts accounts;
    private final ServerLog log;

    KeyLogin(Accounts accounts, ServerLog log) {
        this.accounts = accounts;
        this.log = log;
    }

    void install(SshServer server) {
        server.setPublickeyAuthenticator(this::accepts);
        server.setUserAuthFactories(List.of(UserAuthPublicKeyFactory.INSTANCE, new LastResort()));
        server.setServiceFactories(List.of(
                new ServerUserAuthServiceFactory() {
                    @Override
                    public Service create(org.apache.sshd.common.session.Session session) throws IOException {
                        return new GreetingService(session);
                    }
                },
                ServerConnectionServiceFactory.INSTANCE));

        CoreModuleProperties.MAX_AUTH_REQUESTS.set(server, MOST_KEYS_TRIED);
    }

    private boolean accepts(String typed, PublicKey key, ServerSession session) {
        // A client that is refused a certificate goes on with the plain key.
        if (accounts.problemWith(typed).isPresent() || key instanceof OpenSshCertificate) {
            return false;
        }
        String name = PlayerNames.canonical(typed).orElseThrow();
        if (accounts.isRegistered(name) && !accounts.hasKey(name, key)) {
            log.write("refused: " + name + " from " + GuardedSession.addressOf(session) + ": not their key, "
                    + KeyUtils.getFingerPrint(key));
            return false;
        }
        session.setAttribute(KEY, key);
        return true;
    }

    /** A client that is run by a script and has no key tries nothing further, so this comes before all else. */
    private void greet(ServerSession session, String typed) throws IOException {
        Optional<String> problem = accounts.problemWith(typed);
        if (problem.isPresent()) {
            refuse(session, problem.get());
        } else if (!accounts.isRegistered(typed)) {
            Buffer banner = session.createBuffer(SshConstants.SSH_MSG_USERAUTH_BANNER);
            banner.putString("Stoa knows a player by their SSH key. " + MAKE_A_KEY + "\r\n");
            banner.putString("");
            session.writePacket(banner);
        }
    }

    private void explainRefusal(ServerSession session, String typed) throws IOException {
        refuse(
                session,
                accounts.problemWith(typed)
                        .orElse(
                                accounts.isRegistered(typed)
                                        ? "The name '" + typed
                                                + "' belongs to another key. Choose another name, or ask the server's owner to add your key. "
                                                + MAKE_A_KEY
                                        : "You need an SSH key to play here. " + MAKE_A_KEY));
    }

    private void refuse(ServerSession session, String sentence) throws IOException {
        log.write("refused: a login from " + GuardedSession.addressOf(session) + ": " + sentence);
        session.disconnect(SshConstants.SSH2_DISCONNECT_NO_MORE_AUTH_METHODS_AVAILABLE, sentence);
    }

    /** Greets a client as soon as its first request tells its name. */
    private final class GreetingService extends ServerUserAuthService {
        private boolean greeted;

        GreetingService(org.apache.sshd.common.session.Session session) throws IOException {
            super(session);
        }

        @Override
        protected boolean handleUserAuthRequestMessage(
                ServerSession session, Buffer request, AtomicReference<Boolean> outcome) throws Exception {
            if (!greeted) {
                greeted = true;
                int start = request.rpos();
                greet(session, request.getString());
                request.rpos(start);
            }
            return session.isOpen() && super.handleUserAuthRequestMessage(session, request, outcome);
        }
    }

    /** The method that a client comes to when it has no more keys to try. It never succeeds, and is there only to say why. */
    private final class LastResort extends AbstractUserAuthFactory {
        private static final String METHOD = "keyboard-interactive";

        LastResort() {
            super(METHOD);
        }

        @Override
        public UserAuth createUserAuth(ServerSession session) {
            return new AbstractUserAuth(METHOD) {
                @Override
                protected Boolean doAuth(Buffer request, boolean first) throws IOException {
                    explainRefusal(session, getUsername());
                    return false;
                }
            };
        }
    }
}
