package dev.stoa.api.host;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;

/**
 * A game to start.
 *
 * @param modeId the mode's id
 * @param settings values for some of its options, as {@code --set} takes them
 * @param seed the seed, or nothing to have one picked
 */
public record NewGame(String modeId, Map<String, String> settings, OptionalLong seed) {
    /**
     * Copies the map and keeps its order.
     *
     * @param modeId the mode's id
     * @param settings values for some of its options, as {@code --set} takes them
     * @param seed the seed, or nothing to have one picked
     */
    public NewGame {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }
}
