package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;

/** The packs and jars that the player added, each with what it offers or why it is skipped. */
final class PluginsScreen implements Screen {
    private final ScreenStack screens;
    private final Host host;
    private final ListBox list = new ListBox();
    private List<PluginInfo> plugins = List.of();

    PluginsScreen(ScreenStack screens, Host host) {
        this.screens = screens;
        this.host = host;
        load();
    }

    @Override
    public void draw(Canvas canvas) {
        if (plugins.isEmpty()) {
            ListPage.drawEmpty(canvas, "Plugins", SharedText.noPlugins(host.pluginsFolder()));
            return;
        }
        PluginInfo plugin = plugins.get(list.cursor());
        String toggle = plugin.enabled() ? "Enter switch off" : "Enter switch on";
        Rect inside = Frame.draw(
                canvas,
                canvas.area(),
                SharedText.pluginsIn(host.pluginsFolder()),
                List.of("↑↓ choose", toggle, "Esc back", "? help"));
        Text words =
                plugin.problem().map(problem -> Text.of(problem, Style.DANGER)).orElse(Text.of(plugin.offers()));
        ListPage.draw(canvas, inside, list, plugin.name(), words, 4);
    }

    @Override
    public void press(Key key) {
        if (!plugins.isEmpty() && (list.chooses(key) || key.is(' '))) {
            PluginInfo plugin = plugins.get(list.cursor());
            host.switchPlugin(plugin.name(), !plugin.enabled());
            load();
        } else {
            ListPage.press(screens, list, key);
        }
    }

    private void load() {
        plugins = host.plugins();
        list.show(plugins.stream().map(PluginsScreen::item).toList());
    }

    private static ListItem item(PluginInfo plugin) {
        Style style = !plugin.enabled() ? Style.MUTED : plugin.problem().isPresent() ? Style.DANGER : Style.GAIN;
        String label = (plugin.enabled() ? "[x] " : "[ ] ") + plugin.name();
        return new ListItem(
                ListItem.NO_KEY,
                label,
                Text.of(SharedText.state(plugin), style),
                true,
                plugin.problem().orElse(plugin.offers()));
    }
}
