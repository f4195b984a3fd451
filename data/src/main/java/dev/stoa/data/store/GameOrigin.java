package dev.stoa.data.store;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Entry;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Options;
import dev.stoa.api.value.Value;
import dev.stoa.data.pack.ReferenceChecker;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that a game was started with. Saves and recordings carry it, so no pack has to stay installed.
 *
 * @param options the value of every option
 * @param content the entries by the name of their type
 * @param players who sits in each seat; empty for one person alone
 */
public record GameOrigin(
        String mode,
        long seed,
        Map<String, String> options,
        Map<String, List<Value>> content,
        Profile profile,
        Map<String, String> players) {
    public static GameOrigin of(GameMode mode, long seed, Options options, Content content, Profile profile) {
        Map<String, List<Value>> entries = new LinkedHashMap<>();
        for (ContentType type : mode.contentTypes()) {
            entries.put(
                    type.name(),
                    content.all(type.record()).stream()
                            .<Value>map(entry -> Mapper.write((Record) entry))
                            .toList());
        }
        return new GameOrigin(mode.info().id(), seed, options.asMap(), entries, profile, Map.of());
    }

    public GameOrigin withPlayers(Map<String, String> seated) {
        return new GameOrigin(mode, seed, options, content, profile, seated);
    }

    /**
     * Reads the content back.
     *
     * @throws IllegalArgumentException if it does not fit the types that the mode has now, or names an entry that it lacks
     */
    public Content contentFor(GameMode installed) {
        List<Entry> entries = new ArrayList<>();
        content.forEach((name, values) -> {
            ContentType type = installed.contentTypes().stream()
                    .filter(known -> known.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("The mode has no content type '" + name + "'."));
            values.forEach(value -> entries.add(Mapper.read(value, type.record())));
        });
        Content read = Content.of(entries);
        ReferenceChecker.dangling(entries, read).stream().findFirst().ifPresent(flaw -> {
            throw new IllegalArgumentException(
                    "Its entry " + Problem.quote(flaw.entry().orElseThrow().id()) + " is damaged. " + flaw.message());
        });
        return read;
    }
}
