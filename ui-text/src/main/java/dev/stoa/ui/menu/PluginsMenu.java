package dev.stoa.ui.menu;

import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.widget.ListItem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The packs and jars that the player added, each with what it offers or why it is skipped. Choosing one switches it. */
record PluginsMenu(PlayerHost host) implements MenuModel {
    @Override
    public String title() {
        return "Plugins in " + host.pluginsFolder();
    }

    @Override
    public String plainTitle() {
        return title() + ". Choose one to switch it on or off.";
    }

    @Override
    public String whenEmpty() {
        return "No plugins yet. Put a pack or a jar in " + host.pluginsFolder() + ", or use 'stoa install'.";
    }

    @Override
    public boolean isListOfSwitches() {
        return true;
    }

    @Override
    public List<MenuEntry> entries() {
        return host.plugins().stream().map(this::entry).toList();
    }

    private MenuEntry entry(PluginInfo plugin) {
        boolean skipped = plugin.problem().isPresent();
        String state = !plugin.enabled() ? "off" : skipped ? "skipped" : "on";
        Style style = !plugin.enabled() ? Style.MUTED : skipped ? Style.DANGER : Style.GAIN;
        String about = plugin.problem().orElse(plugin.offers());
        return new MenuEntry.Item(
                new ListItem(
                        ListItem.NO_KEY,
                        (plugin.enabled() ? "[x] " : "[ ] ") + plugin.name(),
                        Text.of(state, style),
                        true,
                        about),
                plugin.name() + ", " + state + ": " + about,
                new MenuEntry.Detail(plugin.name(), Text.of(about, skipped ? Style.DANGER : Style.PLAIN)),
                List.of(new MenuEntry.Command(
                        plugin.enabled() ? "Switch off" : "Switch on",
                        presenter -> host.switchPlugin(plugin.name(), !plugin.enabled()))));
    }

    @Override
    public Optional<Duration> rereadEvery() {
        return Optional.of(Duration.ofSeconds(1));
    }
}
