package dev.stoa.data.pack;

/** A pack that was loaded; its source is the folder or archive that it came from. */
public record PackInfo(PackManifest manifest, String source) {
    public String id() {
        return manifest.id();
    }
}
