package dev.stoa.ui.menu;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.ui.controller.SharedText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The titles and options of the modes that stored games name. A mode that is no longer installed goes by its id. */
public final class ModeNames {
    private final PlayerHost host;
    private final Map<String, String> titles;
    private final Map<String, List<Option>> options = new HashMap<>();

    public ModeNames(PlayerHost host) {
        this.host = host;
        this.titles = host.modes().stream().collect(Collectors.toMap(ModeInfo::id, ModeInfo::title));
    }

    public String title(String modeId) {
        return titles.getOrDefault(modeId, modeId);
    }

    /** Who played against whom, and with what settings. */
    String setup(HighScore score) {
        List<String> words = new ArrayList<>(
                OptionText.settings(options.computeIfAbsent(score.modeId(), this::declared), score.options()));
        score.players().forEach((seat, player) -> {
            if (!seat.equals(score.seatName())) {
                words.add(SharedText.inWords(seat) + ": " + OptionText.player(player));
            }
        });
        return String.join(", ", words);
    }

    /** A recording's stored summary lists its options and its seats' bots as {@code name=value}, between commas. */
    String summary(StoredGame game) {
        List<String> words = new ArrayList<>();
        for (String part : game.summary().split(", ", -1)) {
            String[] setting = part.split("=", 2);
            List<Option> declared =
                    setting.length == 2 ? options.computeIfAbsent(game.modeId(), this::declared) : List.of();
            words.addAll(
                    declared.stream().anyMatch(option -> option.name().equals(setting[0]))
                            ? OptionText.settings(declared, Map.of(setting[0], setting[1]))
                            : List.of(setting.length == 2 ? SharedText.inWords(setting[0]) + ": " + setting[1] : part));
        }
        return String.join(", ", words);
    }

    private List<Option> declared(String modeId) {
        try {
            return titles.containsKey(modeId) ? host.optionsWithoutProfile(modeId) : List.of();
        } catch (HostException unusable) {
            return List.of();
        }
    }
}
