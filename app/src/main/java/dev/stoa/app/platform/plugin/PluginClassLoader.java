package dev.stoa.app.platform.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Loads one jar, on top of Stoa or of the mode that it extends, and beside the jars that it depends on. What a mode shares with Stoa is always Stoa's; of any other library, the jar's own copy comes first. */
final class PluginClassLoader extends URLClassLoader {
    private static final List<String> SHARED = List.of(
            "dev.stoa.api.",
            "com.google.inject.",
            "com.google.common.",
            "com.google.thirdparty.",
            "jakarta.inject.",
            "org.aopalliance.");

    private final List<ClassLoader> dependencies;
    private final Optional<String> version;

    /** Its name is the jar's path, or a folder's absolute one, which so appears in every frame of the jar's code. */
    PluginClassLoader(Path jar, Optional<String> version, ClassLoader parent, List<ClassLoader> dependencies)
            throws IOException {
        super(
                (Files.isDirectory(jar) ? jar.toAbsolutePath() : jar).toString(),
                new URL[] {jar.toUri().toURL()},
                parent);
        this.dependencies = dependencies;
        this.version = version;
    }

    Optional<String> version() {
        return version;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException notOwn) {
            for (ClassLoader dependency : dependencies) {
                try {
                    return dependency.loadClass(name);
                } catch (ClassNotFoundException e) {
                    notOwn.addSuppressed(e);
                }
            }
            throw notOwn;
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String file = name.replace('.', '/') + ".class";
        if (SHARED.stream().anyMatch(name::startsWith) || findResource(file) == null || isInTheJdk(name, file)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    /** Searching every module of the JDK is slow, so only a class in one of its packages is looked for. */
    private static boolean isInTheJdk(String name, String file) {
        String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        return ModuleLayer.boot().modules().stream()
                        .anyMatch(module -> module.getPackages().contains(packageName))
                && getPlatformClassLoader().getResource(file) != null;
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }

    /** The jar's own come first, and Stoa's own modes are never found again in a jar. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(findResources(name));
        if (!name.startsWith("META-INF/services/dev.stoa.")) {
            found.addAll(Collections.list(getParent().getResources(name)));
        }
        return Collections.enumeration(found);
    }
}
