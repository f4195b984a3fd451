package dev.stoa.rpg.adventure;

import dev.stoa.api.value.Size;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's request to spend gold that is not theirs alone, and the answers of the others. */
final class Consent {
    /** The ids of the commands that the others have said no to, since the party last moved. */
    private final List<String> refused = new ArrayList<>();

    private Optional<Request> request = Optional.empty();

    /**
     * A command that waits for consent.
     *
     * @param voters the seats that have not answered yet
     * @param gold how much of what it costs is not the asker's alone
     */
    public record Request(
            String command, @Size(min = 1, max = 2) List<Integer> voters, long gold) {}

    Optional<Request> request() {
        return request;
    }

    /** Turns a command into the request for it. During the vote it stays as it is, since that is what the voters are asked about. */
    Command neededFor(Command command, int asker, List<Integer> voters, long gold, String why) {
        if (request.isPresent()) {
            return command;
        }
        return Command.of(command.id(), command.label(), (game, log) -> {
                    log.say(
                            Style.WARNING,
                            () -> Players.name(asker) + " asks: "
                                    + command.label().get() + "?");
                    request = Optional.of(new Request(command.id(), voters, gold));
                })
                .refusing(() -> refused.contains(command.id())
                        ? "refused"
                        : command.refusal().get())
                .asking(() -> why + " Ask the others?");
    }

    /** The next voter agrees. Returns whether that was the last. */
    boolean agree() {
        request = request.map(asked -> new Request(
                        asked.command(), asked.voters().stream().skip(1).toList(), asked.gold()))
                .filter(rest -> !rest.voters().isEmpty());
        return request.isEmpty();
    }

    void refuse() {
        refused.add(request.orElseThrow().command());
        request = Optional.empty();
    }

    List<String> refused() {
        return List.copyOf(refused);
    }

    void forgetRefusals() {
        refused.clear();
    }

    void restore(Optional<Request> saved, List<String> refusals) {
        request = saved;
        refused.addAll(refusals);
    }
}
