package dev.stoa.app.platform.plugin;

import dev.stoa.data.text.DebugLog;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/** Finds the classes that a jar's own code names and cannot load. Java would notice only when that line runs, which may be deep into a game. */
public final class MissingClasses {
    private static final int CLASS_CONSTANT = 7;

    private MissingClasses() {}

    /** Returns the problems of each plugin that has any. */
    public static Map<Path, List<Problem>> in(PluginRegistry registry) {
        Map<Path, List<Problem>> problems = new HashMap<>();
        for (Plugin plugin : registry.pluginsSoFar()) {
            List<Problem> found = Stream.concat(plugin.modes().stream(), plugin.extensions().stream())
                    .flatMap(service -> reachedFrom(service.getClass()).stream())
                    .distinct()
                    .map(message -> new Problem(SourceLocation.of(plugin.path().toString()), message))
                    .toList();
            if (!found.isEmpty()) {
                problems.put(plugin.path(), found);
            }
        }
        return problems;
    }

    /** It follows only classes of the service's own packages, since a bundled library may well name what it can do without. */
    private static List<String> reachedFrom(Class<?> service) {
        ClassLoader loader = service.getClassLoader();
        String own = Stream.of(service.getPackageName().split("\\.")).limit(2).collect(Collectors.joining("/"));
        String first = service.getName().replace('.', '/');
        Set<String> met = new HashSet<>(Set.of(first));
        List<String> messages = new ArrayList<>();
        for (Deque<String> open = new ArrayDeque<>(List.of(first)); !open.isEmpty(); ) {
            String user = open.remove();
            for (String used : namedBy(user, loader)) {
                if (met.add(used)) {
                    Optional<Class<?>> found = load(used, loader);
                    if (found.isEmpty()) {
                        messages.add(
                                "The class " + used.replace('/', '.') + ", which " + user.replace('/', '.')
                                        + " uses, is missing. If it is another extension's, name that under Stoa-Dependencies in the jar's manifest.");
                    } else if (used.startsWith(own) && loader.equals(found.get().getClassLoader())) {
                        open.add(used);
                    }
                }
            }
        }
        return messages;
    }

    private static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name.replace('/', '.'), false, loader));
        } catch (ClassNotFoundException | LinkageError missing) {
            DebugLog.trace(missing);
            return Optional.empty();
        }
    }

    /** The classes in the constant pool of one, but for arrays. */
    private static List<String> namedBy(String name, ClassLoader loader) {
        try (InputStream file = Objects.requireNonNull(loader.getResourceAsStream(name + ".class"))) {
            ClassReader reader = new ClassReader(file);
            char[] buffer = new char[reader.getMaxStringLength()];
            return IntStream.range(1, reader.getItemCount())
                    .map(reader::getItem)
                    .filter(offset -> offset > 0 && reader.readByte(offset - 1) == CLASS_CONSTANT)
                    .mapToObj(offset -> reader.readUTF8(offset, buffer))
                    .filter(used -> !used.startsWith("["))
                    .toList();
        } catch (IOException | IllegalArgumentException unreadable) {
            DebugLog.trace(unreadable); // Java has loaded it, so it is only newer than the reader.
            return List.of();
        }
    }
}
