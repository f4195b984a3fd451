package dev.stoa.data.store;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Options;
import dev.stoa.api.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a game was started with. Saves and recordings carry it, so no pack has to stay installed.
 *
 * @param extensions the ids of those that it depends on
 * @param versions the versions that those had, by id, where they had any
 * @param options the value of every option
 * @param content the entries by the name of their type
 * @param players who sits in each seat; empty for one person alone
 */
public record GameOrigin(
        String mode,
        List<String> extensions,
        Map<String, String> versions,
        long seed,
        Map<String, String> options,
        Map<String, List<Value>> content,
        Profile profile,
        Map<String, String> players) {
    public static GameOrigin of(
            GameMode mode, Map<String, String> versions, long seed, Options options, Content content, Profile profile) {
        return new GameOrigin(
                mode.info().id(),
                ExtendedMode.ruleExtensionsOf(mode),
                versions,
                seed,
                options.toStore(),
                entriesOf(mode, content),
                profile,
                Map.of());
    }

    /** A mode's content as a file carries it. */
    public static Map<String, List<Value>> entriesOf(GameMode mode, Content content) {
        Map<String, List<Value>> entries = new LinkedHashMap<>();
        for (ContentType type : mode.contentTypes()) {
            entries.put(
                    type.name(),
                    content.all(type.record()).stream()
                            .<Value>map(entry -> Mapper.write((Record) entry))
                            .toList());
        }
        return entries;
    }

    public GameOrigin withPlayers(Map<String, String> seated) {
        return new GameOrigin(mode, extensions, versions, seed, options, content, profile, seated);
    }

    /** A game that is to go on also depends on the extensions whose bots sit in it. */
    public GameOrigin withBotsOf(GameMode installed) {
        Map<String, String> added = ExtendedMode.addedBotsOf(installed);
        List<String> needed = Stream.concat(
                        extensions.stream(),
                        players.values().stream().flatMap(player -> Stream.ofNullable(added.get(player))))
                .distinct()
                .toList();
        return new GameOrigin(mode, needed, versions, seed, options, content, profile, players);
    }
}
