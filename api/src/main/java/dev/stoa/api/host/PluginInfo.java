package dev.stoa.api.host;

import java.util.Optional;

/**
 * A pack or a jar that the user added.
 *
 * @param name its file's name
 * @param enabled whether it is switched on
 * @param offers what it adds, in a few words
 * @param problem why it is skipped, if it is
 */
public record PluginInfo(String name, boolean enabled, String offers, Optional<String> problem) {}
