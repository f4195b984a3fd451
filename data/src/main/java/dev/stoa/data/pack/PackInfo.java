package dev.stoa.data.pack;

/** A pack that was loaded; its source is the folder or archive that it came from. */
public record PackInfo(String id, String name, String mode, String source) {}
