package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.view.Page;
import java.util.List;
import java.util.function.Consumer;

/** What a front end does for a {@link GameController}. A new kind of input is a new method, which each must then have. */
public interface GamePresenter {
    /** A turn's messages, which are in the history by now. */
    void showMessages(List<Message> messages);

    /** Says why a choice did nothing. */
    void showRefusal(String reason);

    /** Says why a game that runs by itself could not take its turn. It is paused. */
    void showStopped(String reason);

    /** Answers a request that is no turn, such as one for a hint. */
    void showRemark(String remark);

    /** Something that the host has to tell, such as a failed save. */
    void showNotice(String notice);

    void showPage(Page page);

    /** A menu item that only informs was chosen. */
    void showDetail(MenuChoice choice);

    /** A submenu has opened. */
    void showSubmenu();

    /** The turn is the same but offers other choices, since aiming or a selection has begun, changed or been left. */
    void showChoices();

    /**
     * The game has moved on.
     *
     * @param stayInMenu whether the chosen item asked for its menu to stay open
     */
    void showTurn(boolean stayInMenu);

    /** A move has been begun from a cell, and needs the cell that it goes to. */
    void showOrigin();

    /** Asks which of several actions on one cell is meant, and hands it to {@code chosen}, now or later. */
    void chooseAmong(String title, List<Action> actions, Consumer<Action> chosen);

    /** Asks for an action's text, and gives it to {@link GameController#submit} until that takes it or the player gives up. */
    void askForText(Action action);

    /**
     * Hides the game until the next person is at the keyboard, and then runs {@code lift}.
     *
     * @param news what all may know of what has just happened
     */
    void showCurtain(Seat next, List<Message> news, Runnable lift);

    /** Asks before something that cannot be undone. It may return first, and run {@code ifYes} later. */
    void confirm(String question, Runnable ifYes);
}
