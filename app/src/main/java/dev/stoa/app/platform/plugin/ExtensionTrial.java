package dev.stoa.app.platform.plugin;

import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds those of a mode's extensions that work. A trial loads the content and wires the mode, so all are tried together,
 * and a group is split only if it fails.
 *
 * @param base the mode's own packs
 * @param packsOf gives the packs in an extension's jar
 * @param dependenciesOf gives the ids of the mode's extensions that one depends on
 * @param leaveOut is given each extension that fails, and the reason
 */
record ExtensionTrial(
        List<Pack> base,
        Function<ModeExtension, List<Pack>> packsOf,
        Function<ModeExtension, List<String>> dependenciesOf,
        BiConsumer<ModeExtension, String> leaveOut) {
    /** An extension is tried once those that it depends on have been admitted, and is left out with them. */
    GameMode extend(GameMode mode, List<ModeExtension> extensions) {
        Set<String> admitted =
                ExtendedMode.extensionsOf(mode).stream().map(ModeExtension::id).collect(Collectors.toSet());
        List<ModeExtension> ready = extensions.stream()
                .filter(extension -> admitted.containsAll(dependenciesOf.apply(extension)))
                .toList();
        if (!ready.isEmpty()) {
            return extend(
                    tryTogether(mode, ready),
                    extensions.stream()
                            .filter(extension -> !ready.contains(extension))
                            .toList());
        }
        for (ModeExtension extension : extensions) {
            String lacking = dependenciesOf.apply(extension).stream()
                    .filter(id -> !admitted.contains(id))
                    .findFirst()
                    .orElseThrow();
            leaveOut.accept(extension, "It needs the extension " + Problem.quote(lacking) + ", which is left out.");
        }
        return mode;
    }

    /** Of two extensions that clash, the earlier one stays. */
    private GameMode tryTogether(GameMode mode, List<ModeExtension> group) {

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
                extended = tryTogether(extended, group.subList(from, Math.min(from + size, group.size())));
            }
            return extended;
        }
    }
}
