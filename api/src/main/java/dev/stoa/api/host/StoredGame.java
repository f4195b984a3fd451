package dev.stoa.api.host;

import java.time.Instant;

/**
 * A save or a recording, as a list shows it.
 *
 * @param name what opens it
 * @param modeId the id of its mode, or an empty string if the file does not tell
 * @param summary where the game stands, or what is wrong with the file
 * @param time when it was last written
 * @param finished whether the game is known to be over
 */
public record StoredGame(String name, String modeId, String summary, Instant time, boolean finished) {}
