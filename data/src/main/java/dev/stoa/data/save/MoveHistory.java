package dev.stoa.data.save;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import java.util.List;

/**
 * The past of a game whose mode allows undo or keeps scores, or whose result has yet to be stored.
 *
 * @param moves every turn from the start, so that the game can be played again to any point
 * @param assisted whether a move was taken back, or a hint was given
 * @param resultPending whether the game is over, but the profile and the scores could not be written
 * @param hinted whether a hint was given
 */
public record MoveHistory(
        List<Move> moves,
        boolean assisted,
        boolean resultPending,
        @Default("false") @OmitEmpty boolean hinted) {
    public static final MoveHistory NONE = new MoveHistory(List.of(), false, false, false);

    /** A turn. It is a {@code decision} if a person chose it, and not a bot or the game's clock. */
    public record Move(String action, boolean decision) {}
}
