package dev.stoa.ui.menu;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.ClockText;
import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.api.option.ValueLabel;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A new game while the player sets it up: a field for each seat of several, for each option that has an effect, and one for the seed. */
public final class NewGameForm {
    private static final String RANDOM = "random";

    private static final String DAILY = "daily";

    private final PlayerHost host;
    private final String modeId;

    /** Whether a seat that an option adds is open to anyone, and not a bot's. */
    private final boolean opensNewSeats;

    private final List<Option> declared;
    private final Option seedField = Option.text(
            "seed",
            "The same seed and the same choices give the same game. Any whole number, random, or daily for the game that everybody gets today.",
            RANDOM);
    private final Option clockField = Option.text(
                    "clock",
                    "The time for each move, such as 45s, 5m, 12h or 2d. When it runs out, a bot makes that move.",
                    ClockText.NONE)
            .suggesting(List.of(ClockText.NONE, "15s", "30s", "1m", "2m", "5m", "1h", "1d", "3d"));
    private Optional<Duration> clock = Optional.empty();
    private Options options;
    private OptionalLong seed = OptionalLong.empty();
    private boolean daily;
    private List<Option> seats = List.of();
    private final Map<String, String> players = new HashMap<>();

    public NewGameForm(PlayerHost host, String modeId) {
        this(host, new NewGame(modeId, Map.of(), OptionalLong.empty()));
    }

    /** Begins with the settings and the players of a game. */
    NewGameForm(PlayerHost host, NewGame preset) {
        this.host = host;
        this.modeId = preset.modeId();
        this.declared = host.options(modeId);
        this.options = Options.defaults(declared);
        declared.forEach(option -> options = options.with(option.name(), option.recommendedValue()));
        options = options.with(preset.settings());
        players.putAll(preset.players());
        this.opensNewSeats = preset.players().containsValue(SeatHolder.ANYONE);
        readSeats();
    }

    /** The seats depend on the options. While those cannot be played, the seats stay as they were, and Start says why. */
    private void readSeats() {
        try {
            seats = host.seatOptions(new NewGame(modeId, settings(), seed));
        } catch (OptionException unplayable) {
            return;
        }
        players.keySet()
                .retainAll(seats.stream()
                        .filter(seat -> seat.values().contains(value(seat)))
                        .map(Option::name)
                        .toList());
        if (opensNewSeats) {
            seats.stream().skip(1).forEach(seat -> players.putIfAbsent(seat.name(), SeatHolder.ANYONE));
        }
    }

    public boolean isSeat(Option field) {
        return seats.contains(field);
    }

    public List<Option> fields() {
        List<Option> fields = new ArrayList<>(seats);
        fields.addAll(relevant());
        fields.add(sharedIn().isPresent() ? clockField : seedField);
        return fields;
    }

    /** The lobby, if a seat is left to another player. Such a game has a clock in place of a seed. */
    private Optional<Lobby> sharedIn() {
        return host.lobby().filter(lobby -> lobby.isShared(new NewGame(modeId, Map.of(), seed, players)));
    }

    /** Starts the game as it stands. */
    public MatchSession start() {
        return sharedIn()
                .map(lobby -> lobby.create(game().withSeed(OptionalLong.empty()), clock))
                .orElseGet(() -> host.start(game()));
    }

    public String value(Option field) {
        if (field.equals(clockField)) {
            return clock.map(ClockText::of).orElse(ClockText.NONE);
        }
        if (field.equals(seedField)) {
            return seed.isPresent() ? Long.toString(seed.getAsLong()) : daily ? DAILY : RANDOM;
        }
        return seats.contains(field)
                ? players.getOrDefault(field.name(), field.defaultValue())
                : options.text(field.name());
    }

    /**
     * Sets a field; a blank puts its first value back.
     *
     * @throws OptionException if the field cannot have the value
     */
    public void set(Option field, String typed) {
        String value = typed.isBlank() ? field.recommendedValue() : typed.strip();
        if (field.equals(seedField)) {
            seed = value.equalsIgnoreCase(DAILY) ? OptionalLong.empty() : parseSeed(value);
            daily = value.equalsIgnoreCase(DAILY);
        } else if (field.equals(clockField)) {
            clock = ClockText.parse(value);
        } else if (seats.contains(field)) {
            players.put(field.name(), field.check(value));
        } else {
            options = options.with(field.name(), value);
            readSeats();
        }
    }

    public boolean mayBeginWith(Option field, char first) {
        if (field.equals(seedField)) {
            return !Character.isLetter(first)
                    || Stream.of(RANDOM, DAILY).anyMatch(word -> word.charAt(0) == Character.toLowerCase(first));
        }
        return field.kind() == Option.Kind.TEXT || !Character.isLetter(first);
    }

    /** Moves a field to its next value, or with -1 to the one before. */
    public void step(Option field, int direction) {
        List<String> values = field.shownValues();
        if (field.equals(seedField)) {
            // The steps go: daily, random, 1, 2 and so on.
            long next = seed.orElse(daily ? -1 : 0) + direction;
            set(field, next == 0 ? RANDOM : next < 0 && seed.isEmpty() ? DAILY : Long.toString(next));
        } else if (field.kind() == Option.Kind.NUMBER) {
            set(field, Long.toString(nextNumber(field, direction)));
        } else if (!values.isEmpty()) {
            int at = values.indexOf(value(field));
            set(field, values.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, values.size())));
        }
    }

    /** How a value is presented. */
    public ValueLabel label(Option field, String value) {
        return isSeat(field) && !field.labels().containsKey(value)
                ? new ValueLabel(OptionText.player(value), "")
                : OptionText.value(field, value);
    }

    /** The game as it stands, with only those settings and seats that were changed. */
    public NewGame game() {
        return new NewGame(
                modeId, settings(), daily ? OptionalLong.of(NewGame.dailySeed(Instant.now())) : seed, players);
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        for (Option option : relevant()) {
            if (!value(option).equals(option.check(option.defaultValue()))) {
                settings.put(option.name(), value(option));
            }
        }
        return settings;
    }

    private List<Option> relevant() {
        return declared.stream().filter(this::applies).toList();
    }

    /** The condition is a mode's code. If it throws, the option is shown. */
    private boolean applies(Option option) {
        try {
            return option.appliesTo(options);
        } catch (RuntimeException faulty) {
            return true;
        }
    }

    private long nextNumber(Option field, int direction) {
        long now = options.number(field.name());
        if (field.values().isEmpty()) {
            return Math.max(field.min(), Math.min(field.max(), now + direction));
        }
        return Stream.concat(field.values().stream(), Stream.of(field.defaultValue()))
                .map(value -> Long.valueOf(field.check(value)))
                .filter(value -> (value - now) * direction > 0)
                .min(Comparator.comparing(value -> Math.abs(value - now)))
                .orElse(now);
    }

    private static OptionalLong parseSeed(String value) {
        try {
            return value.equalsIgnoreCase(RANDOM) ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value));
        } catch (NumberFormatException e) {
            throw new OptionException(
                    "The seed must be a whole number that fits in 64 bits, 'random' or 'daily', not '" + value + "'.");
        }
    }
}
