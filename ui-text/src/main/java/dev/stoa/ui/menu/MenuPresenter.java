package dev.stoa.ui.menu;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.ModeInfo;
import java.util.List;

/** What a front end does for the commands of a {@link MenuModel}. */
public interface MenuPresenter {
    /** Leaves the menu for a game or a recording. */
    void play(MatchSession session);

    /** Asks before something that cannot be undone. It may return first, and run {@code ifYes} later. */
    void confirm(String question, Runnable ifYes);

    /** Asks whether to delete the finished games, and shows the progress of that. */
    void deleteFinished(FinishedGames finished);

    /** Draws with other settings from now on. */
    void applyAppearance(Appearance appearance);

    /** Offers some commands, and runs the one that is chosen, now or later. */
    void choose(String title, List<MenuEntry.Command> commands);

    /** Lets the player change a form and start its game. */
    void setUp(ModeInfo mode, NewGameForm form);
}
