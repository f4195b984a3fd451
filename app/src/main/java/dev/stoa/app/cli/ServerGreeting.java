package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import dev.stoa.app.server.StoaServer;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What {@code stoa serve} prints once it is ready. Scripts read its first two lines. */
final class ServerGreeting {
    private ServerGreeting() {}

    static List<String> lines(StoaServer.Address server) {
        InetAddress bound = server.socket().getAddress();
        int port = server.socket().getPort();
        String address = bound instanceof Inet6Address ? "[" + bound.getHostAddress() + "]" : bound.getHostAddress();
        List<String> lines = new ArrayList<>(List.of("Listening on " + address + ":" + port));
        server.invitation().ifPresent(code -> lines.add("Invitation: " + code));
        lines.addAll(List.of(
                "Host key: " + server.fingerprint(),
                "",
                "Send this to a friend" + (server.invitation().isPresent() ? ", with the invitation" : "")
                        + ". They choose their own NAME:",
                "  ssh -p " + port + " NAME@"
                        + (bound.isAnyLocalAddress() ? addressOfThisMachine() : bound.getHostAddress()),
                ""));
        if (bound.isLoopbackAddress()) {
            lines.add("Only this machine can connect. To let others in, add --bind 0.0.0.0.");
        }
        lines.add("Players, matches and the log are in "
                + Printable.line(server.folder().toString()) + ". Ctrl-C saves everything and stops.");
        return lines;
    }

    /** It asks the network cards, and sends nothing. */
    private static String addressOfThisMachine() {
        try {
            return NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparing(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address
                            && !address.isLoopbackAddress()
                            && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .findFirst()
                    .orElse("HOST");
        } catch (SocketException unknown) {
            return "HOST";
        }
    }
}
