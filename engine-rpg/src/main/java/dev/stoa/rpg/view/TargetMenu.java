package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.spi.Blow;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The menu item for a choice that is aimed at a monster. */
final class TargetMenu {
    private static final int NOTE_ROOM = 15;

    private TargetMenu() {}

    /** One monster's item, and the command behind it. */
    record Choice(int target, Command command, Text note, Text detail, Optional<Outlook> outlook) {
        private MenuItem item(String label) {
            MenuItem item = MenuItems.item(label, command)
                    .withNote(command.allowed() ? note : Text.EMPTY)
                    .withDetail(detail);
            return outlook.map(each -> each.addPreview(item)).orElse(item);
        }
    }

    /** The smallest screen has no room for a gist beside the odds, but at most for the least damage. The detail has the rest. */
    static Text note(Optional<Blow> blow, Text gist) {
        if (gist.spans().isEmpty()) {
            return MenuItems.note(blow.map(RulesText::shortOdds).orElse(""));
        }
        Text both =
                MenuItems.note(blow.map(odds -> odds.min() + ", ").orElse("")).then(gist);
        return both.plain().length() <= NOTE_ROOM ? both : gist;
    }

    /** The command itself when there is one target, or else a submenu whose keys are the monsters' numbers. */
    static MenuItem of(String label, FightView fight, List<Choice> choices) {
        if (choices.size() == 1) {
            return choices.get(0).item(label);
        }
        Function<Choice, String> name =
                choice -> fight.monsters().get(choice.target()).name();
        List<MenuItem> items = choices.stream()
                .map(choice -> choice.item(name.apply(choice)).withKey(MenuItems.digit(choice.target())))
                .toList();
        return group(label, items, choices.stream().map(Choice::command).toList());
    }

    /** A submenu that shows its items' notes, and is disabled if all their commands are refused. */
    static MenuItem group(String label, List<MenuItem> items, List<Command> commands) {
        MenuItem submenu = MenuItem.submenu(label, items)
                .withDetail(new Table(
                        List.of(),
                        IntStream.range(0, items.size())
                                .mapToObj(i -> MenuItems.row(
                                        items.get(i).label(),
                                        Optional.ofNullable(commands.get(i)
                                                        .refusal()
                                                        .get())
                                                .map(MenuItems::note)
                                                .orElse(items.get(i).note())))
                                .toList()));
        return commands.stream().anyMatch(Command::allowed)
                ? submenu
                : submenu.disabled(
                        Objects.requireNonNull(commands.get(0).refusal().get()));
    }
}
