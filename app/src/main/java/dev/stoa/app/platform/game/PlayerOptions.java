package dev.stoa.app.platform.game;

import dev.stoa.api.content.Content;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The options that a person gets, which the profile and the mode's recommendations have a say in. */
public final class PlayerOptions {
    private PlayerOptions() {}

    public static List<Option> of(Installation installation, PlayerData player, String modeId) {
        GameMode mode = installation.mode(modeId);
        Content content = installation.content(mode).content();
        return player.withProfile(modeId, profile -> ModeGuard.call(mode, () -> mode.options(content, profile)));
    }

    public static List<Option> withoutProfile(Installation installation, String modeId) {
        GameMode mode = installation.mode(modeId);
        Content content = installation.content(mode).content();
        return ModeGuard.call(mode, () -> mode.options(content));
    }

    /** The recommended values that differ from the defaults, of the options that are not set. */
    public static Map<String, String> recommended(List<Option> options, Set<String> set) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : options) {
            if (!set.contains(option.name()) && !option.recommendedValue().equals(option.defaultValue())) {
                values.put(option.name(), option.recommendedValue());
            }
        }
        return values;
    }
}
