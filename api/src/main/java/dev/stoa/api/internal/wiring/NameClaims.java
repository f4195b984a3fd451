package dev.stoa.api.internal.wiring;

import dev.stoa.api.content.ContentType;
import dev.stoa.api.game.Bots;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that a mode and its extensions have taken. A second claim is refused, and names the first. */
public final class NameClaims {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,39}");

    private final Map<String, String> owners = new HashMap<>();
    private final Set<Class<?>> met = new HashSet<>();
    private final Set<Shape.Open> extensible = new LinkedHashSet<>();

    public NameClaims(GameMode mode) {
        Stream.of(Bots.RANDOM, Bots.MCTS, "human").forEach(name -> claim("bot", name, "Stoa"));
        mode.contentTypes().forEach(type -> add(type, "the mode"));
        mode.subtypes().forEach(subtype -> add(subtype, "the mode"));
        ModuleContents.of(mode.module())
                .names()
                .forEach((type, names) ->
                        names.forEach(name -> owners.putIfAbsent(label(kindOf(type), name), "the mode")));
    }

    public void add(ModeExtension extension, ModuleContents module) {
        String owner = "the extension '" + extension.id() + "'";
        Stream.concat(Stream.of(extension.id()), module.bots().stream())
                .filter(NAME.asMatchPredicate().negate())
                .findFirst()
                .ifPresent(name -> {
                    throw new IllegalArgumentException("The name '" + name
                            + "' must be 1 to 40 lower-case letters, digits, hyphens and underscores.");
                });
        claim("extension", extension.id(), "another jar");
        extension.contentTypes().forEach(type -> add(type, owner));
        extension.subtypes().forEach(subtype -> add(subtype, owner));
        module.names().forEach((type, names) -> names.forEach(name -> claim(kindOf(type), name, owner)));
    }

    private void add(ContentType type, String owner) {
        claim("content type", type.name(), owner);
        claim("record", type.record().getName(), owner);
        findExtensible(Shape.of(type.record()));
    }

    private void add(Class<? extends Record> subtype, String owner) {
        List<Shape.Open> parents = extensible.stream()
                .filter(open -> open.type().isAssignableFrom(subtype))
                .toList();
        if (parents.isEmpty()) {
            throw new IllegalArgumentException(
                    subtype.getName()
                            + " implements no interface that the mode's content holds. A jar must not have its own copy of the mode's classes.");
        }
        for (Shape.Open parent : parents) {
            parent.among(List.of(subtype)).cases().keySet().forEach(name -> claim(kindOf(parent.type()), name, owner));
        }
        findExtensible(Shape.of(subtype));
    }

    private void findExtensible(Shape shape) {
        if (shape instanceof Shape.Open open) {
            extensible.add(open);
        } else if (shape instanceof Shape.ListOf list) {
            findExtensible(list.item());
        } else if (shape instanceof Shape.MapOf map) {
            findExtensible(map.value());
        } else if (shape instanceof Shape.Union union) {
            union.cases().values().forEach(this::findExtensible);
        } else if (shape instanceof Shape.Struct struct && met.add(struct.type())) {
            struct.fields().forEach(field -> findExtensible(field.shape()));
        }
    }

    private void claim(String kind, String name, String owner) {
        String first = owners.putIfAbsent(label(kind, name), owner);
        if (first != null) {
            throw new IllegalArgumentException(label(kind, name) + " is taken by " + first + ".");
        }
    }

    private static String label(String kind, String name) {
        return "The " + kind + " name '" + name + "'";
    }

    private static String kindOf(Class<?> type) {
        return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }
}
