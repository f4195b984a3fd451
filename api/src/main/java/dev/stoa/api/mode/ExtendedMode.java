package dev.stoa.api.mode;

import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.content.FlawException;
import dev.stoa.api.game.Profile;
import dev.stoa.api.internal.wiring.ModuleContents;
import dev.stoa.api.internal.wiring.NameClaims;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import dev.stoa.api.table.TableFormat;
import dev.stoa.api.value.Internal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A mode with its extensions, which is wired, checked and played as any mode is. Immutable.
 *
 * @since 1.1
 */
public final class ExtendedMode implements GameMode {
    private final GameMode base;
    private final Map<ModeExtension, ModuleContents> extensions =
            new TreeMap<>(Comparator.comparing(ModeExtension::id));

    private ExtendedMode(GameMode base, List<? extends ModeExtension> added) {
        this.base = base;
        NameClaims names = new NameClaims(base);
        for (ModeExtension extension : added) {
            if (!extension.mode().equals(base.info().id())) {
                throw new IllegalArgumentException(
                        "The extension '" + extension.id() + "' is for the mode '" + extension.mode() + "'.");
            }
            ModuleContents module = ModuleContents.of(extension.module());
            names.add(extension, module);
            module.types().stream()
                    .filter(type -> isTaken(type, extension))
                    .findFirst()
                    .ifPresent(type -> {
                        throw new IllegalArgumentException("It binds " + type.getName()
                                + ", but an extension can only add to a game, and replace nothing.");
                    });
            extensions.put(extension, module);
        }
    }

    /** Whether a type is the API's or the mode's. */
    private boolean isTaken(Class<?> type, ModeExtension extension) {
        return type.getName().startsWith("dev.stoa.api.") || (isBeside(type, base) && !isBeside(type, extension));
    }

    private static boolean isBeside(Class<?> type, Object service) {
        return type.getName().startsWith(service.getClass().getPackageName() + ".");
    }

    /**
     * Extends a mode.
     *
     * @param mode the mode, which keeps any extensions that it has
     * @param extensions further ones; all apply in the order of their ids
     * @return the mode itself if there are none
     * @throws IllegalArgumentException if an extension is for another mode, or uses a name that is taken
     */
    public static GameMode of(GameMode mode, List<? extends ModeExtension> extensions) {
        return extensions.isEmpty()
                ? mode
                : new ExtendedMode(
                        baseOf(mode),
                        Stream.concat(extensionsOf(mode).stream(), extensions.stream())
                                .toList());
    }

    /**
     * {@return a mode without its extensions}
     *
     * @param mode any mode
     */
    @Internal
    public static GameMode baseOf(GameMode mode) {
        return mode instanceof ExtendedMode extended ? extended.base : mode;
    }

    /**
     * {@return a mode's extensions, by id}
     *
     * @param mode any mode
     */
    @Internal
    public static List<ModeExtension> extensionsOf(GameMode mode) {
        return List.copyOf(contentsOf(mode).keySet());
    }

    /**
     * {@return the ids of the extensions that add more than bots, without which a game may go otherwise}
     *
     * @param mode any mode
     */
    @Internal
    public static List<String> ruleExtensionsOf(GameMode mode) {
        return contentsOf(mode).entrySet().stream()
                .filter(each -> !each.getValue().onlyBots()
                        || !each.getKey().contentTypes().isEmpty()
                        || !each.getKey().subtypes().isEmpty())
                .map(each -> each.getKey().id())
                .toList();
    }

    /**
     * {@return the id of the extension behind each bot that one has added, by the bot's name}
     *
     * @param mode any mode
     */
    @Internal
    public static Map<String, String> addedBotsOf(GameMode mode) {
        Map<String, String> bots = new LinkedHashMap<>();
        contentsOf(mode).forEach((extension, module) -> module.bots().forEach(bot -> bots.put(bot, extension.id())));
        return bots;
    }

    private static Map<ModeExtension, ModuleContents> contentsOf(GameMode mode) {
        return mode instanceof ExtendedMode extended ? extended.extensions : Map.of();
    }

    private <T> List<T> joined(List<T> own, Function<ModeExtension, List<T>> added) {
        return Stream.concat(
                        own.stream(), extensions.keySet().stream().map(added).flatMap(List::stream))
                .toList();
    }

    @Override
    public ModeInfo info() {
        return base.info();
    }

    @Override
    public Module module() {
        return Modules.combine(joined(List.of(base.module()), extension -> List.of(extension.module())));
    }

    @Override
    public List<Option> options(Content content) {
        return base.options(content);
    }

    @Override
    public List<Option> options(Content content, Profile profile) {
        return base.options(content, profile);
    }

    @Override
    public List<String> seats(Options options) {
        return base.seats(options);
    }

    @Override
    public List<ContentType> contentTypes() {
        return joined(base.contentTypes(), ModeExtension::contentTypes);
    }

    @Override
    public List<Class<? extends Record>> subtypes() {
        return joined(base.subtypes(), ModeExtension::subtypes);
    }

    @Override
    public List<Flaw> review(Content content) {
        return joined(base.review(content), extension -> reviewBy(extension, content));
    }

    private static List<Flaw> reviewBy(ModeExtension extension, Content content) {
        try {
            return extension.review(content);
        } catch (FlawException e) {
            return List.of(e.flaw());
        } catch (RuntimeException e) {
            return List.of(Flaw.of("The extension '" + extension.id() + "' fails on this content: " + e));
        }
    }

    @Override
    public List<Flaw> audit(Content content) {
        return base.audit(content);
    }

    @Override
    public List<TableFormat> tables() {
        return base.tables();
    }
}
