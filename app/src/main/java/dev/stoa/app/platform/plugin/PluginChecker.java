package dev.stoa.app.platform.plugin;

import dev.stoa.api.host.PluginInfo;
import dev.stoa.data.pack.Findings;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.List;

/** Says what is wrong or doubtful about each plugin. It merges every mode's packs, so it is slow. */
public final class PluginChecker {
    private final PluginRegistry registry;
    private final ContentLoader loader;

    public PluginChecker(PluginRegistry registry, ContentLoader loader) {
        this.registry = registry;
        this.loader = loader;
    }

    public List<PluginInfo> summaries() {
        return reports().stream().map(PluginReport::info).toList();
    }

    public List<PluginReport> reports() {
        List<PluginReport> reports = new ArrayList<>();
        for (Plugin plugin : registry.plugins()) {
            List<Problem> problems = new ArrayList<>(plugin.problems());
            for (Pack pack : plugin.packs()) {
                problems.addAll(registry.modeOf(pack)
                        .map(mode -> loader.result(mode).problemsOf(pack))
                        .orElseGet(() -> registry.strayProblems(pack)));
            }
            reports.add(new PluginReport(
                    plugin.path(),
                    plugin.enabled(),
                    plugin.offers(),
                    plugin.manifest()
                            .orVersionIn(plugin.offers().isEmpty() ? "" : Plugin.nameOf(plugin.path()))
                            .about(),
                    registry.modes().stream().filter(plugin::addsCodeTo).toList(),
                    problems,
                    () -> findings(plugin)));
        }
        return reports;
    }

    private Findings findings(Plugin plugin) {
        return plugin.packs().stream()
                .flatMap(pack -> registry.modeOf(pack).stream()
                        .map(mode -> loader.result(mode).findingsIn(pack)))
                .reduce(Findings.NONE, Findings::plus);
    }
}
