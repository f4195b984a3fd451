package dev.stoa.api.host;

import dev.stoa.api.view.Scene;
import java.util.List;

/**
 * A scene that is shown between a move and the next choice. It is no turn.
 *
 * @param scene what it shows
 * @param messages what the turn had said by then
 * @param waits whether it stays until the player goes on, or else is a frame that passes
 * @since 1.1
 */
public record Interlude(Scene scene, List<Message> messages, boolean waits) {}
