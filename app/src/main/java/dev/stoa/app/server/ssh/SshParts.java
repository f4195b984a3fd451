package dev.stoa.app.server.ssh;

import dev.stoa.app.server.command.RemoteCommands;
import dev.stoa.app.server.guard.Guards;
import dev.stoa.app.server.lobby.PlayerHosts;
import java.time.ZoneId;

/** What all the connections of a server share. Times are shown in the {@code timeZone} of the server, since ssh tells none. */
record SshParts(
        Guards guards, ConnectionLimits connections, RemoteCommands commands, PlayerHosts hosts, ZoneId timeZone) {}
