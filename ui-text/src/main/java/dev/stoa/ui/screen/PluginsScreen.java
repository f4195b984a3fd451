package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.ListBox;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.stage.Stage;
import dev.stoa.ui.terminal.Key;
import java.util.List;

/** The packs and jars that the player added, each with what it offers or why it is skipped. */
final class PluginsScreen implements Screen {
    private final Stage stage;
    private final Host host;
    private final ListBox list = new ListBox();
    private List<PluginInfo> plugins = List.of();

    PluginsScreen(Stage stage, Host host) {
        this.stage = stage;
        this.host = host;
        load();
    }

    @Override
    public void draw(Canvas canvas) {
        if (plugins.isEmpty()) {
            ListPage.drawEmpty(canvas, "Plugins", Wording.noPlugins(host.pluginsFolder()));
            return;
        }
        PluginInfo plugin = plugins.get(list.cursor());
        String toggle = plugin.enabled() ? "Enter switch off" : "Enter switch on";
        Area inside = Frame.draw(
                canvas,
                canvas.area(),
                Wording.pluginsIn(host.pluginsFolder()),
                List.of("↑↓ choose", toggle, "Esc back", "? help"));
        Text words =
                plugin.problem().map(problem -> Text.of(problem, Style.DANGER)).orElse(Text.of(plugin.offers()));
        ListPage.draw(canvas, inside, list, plugin.name(), words, 4);
    }

    @Override
    public void press(Key key) {
        if (!plugins.isEmpty() && (list.chooses(key) || key.is(' '))) {
            PluginInfo plugin = plugins.get(list.cursor());
            stage.announce("Switching");
            host.switchPlugin(plugin.name(), !plugin.enabled());
            load();
        } else {
            ListPage.press(stage, list, key);
        }
    }

    private void load() {
        plugins = host.plugins();
        list.show(plugins.stream().map(PluginsScreen::item).toList());
    }

    private static Item item(PluginInfo plugin) {
        Style style = !plugin.enabled() ? Style.MUTED : plugin.problem().isPresent() ? Style.DANGER : Style.GAIN;
        String label = (plugin.enabled() ? "[x] " : "[ ] ") + plugin.name();
        return new Item(
                Item.NO_KEY,
                label,
                Text.of(Wording.state(plugin), style),
                true,
                plugin.problem().orElse(plugin.offers()));
    }
}
