package dev.stoa.app.platform.plugin;

import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.text.DebugLog;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The modes and packs on the class path. They come through the same services as a dropped-in jar's. */
final class BuiltInServices {
    /** ServiceLoader does not promise to get past a broken provider, so the attempts are bounded. */
    private static final int MOST_FAILURES = 20;

    private final Consumer<String> warnings;
    private @Nullable List<Pack> packs;

    BuiltInServices(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    List<GameMode> modes() {
        return services(GameMode.class);
    }

    synchronized List<Pack> packs() {
        if (packs == null) {
            List<Pack> found = new ArrayList<>();
            for (ContentProvider provider : services(ContentProvider.class)) {
                try {
                    provider.packs().forEach(files -> found.add(Pack.of(files)));
                } catch (RuntimeException e) {
                    warn(e);
                }
            }
            packs = found;
        }
        return packs;
    }

    private <T> List<T> services(Class<T> service) {
        List<T> found = new ArrayList<>();
        Iterator<T> providers =
                ServiceLoader.load(service, service.getClassLoader()).iterator();
        for (int failures = 0; failures < MOST_FAILURES; failures++) {
            try {
                providers.forEachRemaining(found::add);
                break;
            } catch (ServiceConfigurationError | LinkageError e) {
                warn(e);
            }
        }
        return found;
    }

    private void warn(Throwable failure) {
        DebugLog.trace(failure);
        warnings.accept(Printable.line("Skipped a jar on the class path: " + FailureText.of(failure)));
    }
}
