package dev.stoa.ui.plain;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.ui.menu.FinishedGames;
import dev.stoa.ui.menu.MenuEntry;
import dev.stoa.ui.menu.MenuModel;
import dev.stoa.ui.menu.MenuPresenter;
import dev.stoa.ui.menu.NewGameForm;
import dev.stoa.ui.text.NumberText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Shows any {@link MenuModel} in plain mode, as numbered lines. */
final class PlainMenu implements MenuPresenter {
    private static final int FILES_BETWEEN_REPORTS = 250;

    private final PlayerHost host;
    private final LineConsole console;
    private final MenuModel menu;
    private Optional<MatchSession> opened = Optional.empty();

    PlainMenu(PlayerHost host, LineConsole console, MenuModel menu) {
        this.host = host;
        this.console = console;
        this.menu = menu;
    }

    /** Lists the menu until the player goes back, changes a setting or opens a game. Returns the game, if it was that. */
    Optional<MatchSession> run() {
        while (opened.isEmpty()) {
            List<MenuEntry> entries = menu.entries();
            if (entries.isEmpty()) {
                console.say(menu.whenEmpty());
                break;
            }
            console.heading(menu.plainTitle());
            Stream<String> listAgain = menu.follows().stream().map(any -> "List again");
            OptionalInt chosen = console.choose(
                    Stream.concat(entries.stream().map(MenuEntry::line), listAgain)
                            .toList(),
                    "Back");
            if (chosen.isEmpty()) {
                break;
            }
            if (chosen.getAsInt() == entries.size()) {
                continue;
            }
            MenuEntry entry = entries.get(chosen.getAsInt());
            if (entry instanceof MenuEntry.Setting setting) {
                change(setting, chosen.getAsInt());
                break;
            }
            List<MenuEntry.Command> commands = ((MenuEntry.Item) entry).commands();
            if (commands.size() == 1) {
                commands.get(0).effect().accept(this);
            } else {
                choose(entry.line(), commands);
            }
        }
        return opened;
    }

    @Override
    public void choose(String title, List<MenuEntry.Command> commands) {
        console.heading(title);
        console.choose(commands.stream().map(MenuEntry.Command::verb).toList(), "Back")
                .ifPresent(index -> commands.get(index).effect().accept(this));
    }

    @Override
    public void setUp(ModeInfo mode, NewGameForm form) {
        opened = new PlainSetup(host, console, mode, form).run();
    }

    /** A setting with two values needs no question. */
    private void change(MenuEntry.Setting setting, int place) {
        OptionalInt chosen = setting.values().size() == 2
                ? OptionalInt.of(1 - setting.current())
                : console.choose(setting.values(), "Back");
        chosen.ifPresent(index -> {
            setting.change().accept(this, index);
            if (menu.entries().get(place) instanceof MenuEntry.Setting changed
                    && !changed.confirmation().isEmpty()) {
                console.say(changed.confirmation());
            }
        });
    }

    @Override
    public void play(MatchSession session) {
        opened = Optional.of(session);
    }

    @Override
    public void confirm(String question, Runnable ifYes) {
        if (console.confirm(question)) {
            ifYes.run();
        }
    }

    @Override
    public void deleteFinished(FinishedGames finished) {
        confirm(finished.question(), () -> {
            while (finished.hasNext()) {
                finished.deleteNext();
                if (finished.done() % FILES_BETWEEN_REPORTS == 0) {
                    console.say(NumberText.count(finished.done()) + " of " + NumberText.count(finished.total(), "file")
                            + " done.");
                    console.flush();
                }
            }
            console.say(finished.report());
        });
    }

    @Override
    public void applyAppearance(Appearance appearance) {
        console.use(appearance);
    }
}
