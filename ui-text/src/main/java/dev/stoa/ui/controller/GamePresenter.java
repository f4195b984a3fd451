package dev.stoa.ui.controller;

import dev.stoa.api.host.Message;
import dev.stoa.api.view.Page;
import java.util.List;

/** What a front end does for a {@link GameController}. A new kind of input is a new method, which each must then have. */
public interface GamePresenter {
    /** A turn's messages, which are in the history by now. */
    void showMessages(List<Message> messages);

    /** Says why a choice did nothing. */
    void showRefusal(String reason);

    /** Something that the host has to tell, such as a failed save. */
    void showNotice(String notice);

    void showPage(Page page);

    /** A menu item that only informs was chosen. */
    void showDetail(MenuChoice choice);

    /** A submenu has opened. */
    void showSubmenu();

    /**
     * The game has moved on.
     *
     * @param stayInMenu whether the chosen item asked for its menu to stay open
     */
    void showTurn(boolean stayInMenu);

    /** Asks before something that cannot be undone. It may return first, and run {@code ifYes} later. */
    void confirm(String question, Runnable ifYes);
}
