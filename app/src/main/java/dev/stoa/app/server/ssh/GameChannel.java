package dev.stoa.app.server.ssh;

import java.io.IOException;
import java.util.Map;
import org.apache.sshd.common.channel.PtyMode;
import org.apache.sshd.common.channel.RequestHandler;
import org.apache.sshd.server.channel.ChannelSession;

/** The one kind of SSH channel that the server opens. It runs a {@link PlayerConnection}, and has no subsystem, agent or display to give. */
final class GameChannel extends ChannelSession {
    private final SshParts server;
    private final ClientTerminal terminal;
    private final ChannelInput input;

    GameChannel(SshParts server) {
        this.server = server;
        this.terminal = new ClientTerminal(server.guards().limits());
        this.input = new ChannelInput(server.guards().limits().inputBytesPerSecond(), bytes -> getLocalWindow()
                .release(bytes));
        setDataReceiver(input);
    }

    @Override
    protected RequestHandler.Result handleShellParsed(String request) throws IOException {
        return run(request, "");
    }

    @Override
    protected RequestHandler.Result handleExecParsed(String request, String line) throws IOException {
        return run(request, line);
    }

    private RequestHandler.Result run(String request, String line) throws IOException {
        commandInstance = new PlayerCommand(server, line, terminal, input);
        return prepareChannelCommand(request, commandInstance);
    }

    @Override
    protected RequestHandler.Result handleEnvParsed(String name, String value) {
        return terminal.set(name, value) ? RequestHandler.Result.ReplySuccess : RequestHandler.Result.ReplyFailure;
    }

    @Override
    protected RequestHandler.Result handlePtyReqParsed(
            String term, int columns, int rows, int width, int height, Map<PtyMode, Integer> modes) {
        terminal.open(term, columns, rows);
        return RequestHandler.Result.ReplySuccess;
    }

    @Override
    protected RequestHandler.Result handleWindowChangeParsed(int columns, int rows, int width, int height) {
        terminal.resize(columns, rows);
        return RequestHandler.Result.ReplySuccess;
    }
}
