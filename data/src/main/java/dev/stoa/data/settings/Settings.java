package dev.stoa.data.settings;

import dev.stoa.api.host.Appearance;
import java.util.Set;
import java.util.TreeSet;

/**
 * The user's settings.
 *
 * @param switchedOff the file names of the plugins that must not load
 */
public record Settings(Appearance appearance, Set<String> switchedOff) {
    public static final Settings DEFAULT = new Settings(Appearance.DEFAULT, Set.of());

    public Settings with(Appearance chosen) {
        return new Settings(chosen, switchedOff);
    }

    public Settings withPlugin(String name, boolean enabled) {
        Set<String> off = new TreeSet<>(switchedOff);
        if (enabled) {
            off.remove(name);
        } else {
            off.add(name);
        }
        return new Settings(appearance, off);
    }
}
