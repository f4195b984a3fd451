package dev.stoa.app.platform.plugin;

import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.data.pack.Pack;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Finds those of a mode's extensions that work. A trial loads the content and wires the mode, so all are tried together,
 * and a group is split only if it fails.
 *
 * @param base the mode's own packs
 * @param packsOf gives the packs in an extension's jar
 * @param leaveOut is given each extension that fails, and the reason
 */
record ExtensionTrial(
        List<Pack> base, Function<ModeExtension, List<Pack>> packsOf, BiConsumer<ModeExtension, String> leaveOut) {
    /** Of two extensions that clash, the earlier one stays. */
    GameMode extend(GameMode mode, List<ModeExtension> group) {
        if (group.isEmpty()) {
            return mode;
        }
        try {
            return PluginLoader.tryExtensions(
                    mode,
                    group,
                    base,
                    group.stream().map(packsOf).flatMap(List::stream).distinct().toList());
        } catch (TimeLimitedCall.Failure e) {
            if (group.size() == 1) {
                leaveOut.accept(group.get(0), FailureText.refusal(e).orElse("It cannot be set up: " + e.getMessage()));
                return mode;
            }
            // Halving would wait for one that hangs again and again.
            int size = e.getCause() instanceof TimeoutException ? 1 : (group.size() + 1) / 2;
            GameMode extended = mode;
            for (int from = 0; from < group.size(); from += size) {
                extended = extend(extended, group.subList(from, Math.min(from + size, group.size())));
            }
            return extended;
        }
    }
}
