package dev.stoa.api.view;

/**
 * Something to show. Views say what there is, and a front end fits them to its room. A scene should fit 80 by 24 cells,
 * of which about 78 by 11 go to its body when it has a menu, and 78 by 17 when it runs by itself or the player walks.
 *
 * <p>Later versions may add kinds of view and of {@link Style}, so a front end needs a case for those it does not know.
 */
public sealed interface View permits Text, Table, Meter, Grid, Chart, Panel, Split, FirstFit, Board, CardRow, Picture {
    /**
     * The kinds of view. A {@code switch} expression over them stops compiling when one is added.
     *
     * @since 1.1
     */
    enum Kind {
        /** A {@link Text}. */
        TEXT,
        /** A {@link Table}. */
        TABLE,
        /** A {@link Meter}. */
        METER,
        /** A {@link Grid}. */
        GRID,
        /** A {@link Chart}. */
        CHART,
        /** A {@link Panel}. */
        PANEL,
        /** A {@link Split}. */
        SPLIT,
        /** A {@link FirstFit}. */
        FIRST_FIT,
        /** A {@link Board}. */
        BOARD,
        /**
         * A {@link CardRow}.
         *
         * @since 1.2
         */
        CARD_ROW,
        /**
         * A {@link Picture}.
         *
         * @since 1.2
         */
        PICTURE
    }

    /**
     * {@return which kind of view this is}
     *
     * @since 1.1
     */
    Kind kind();
}
