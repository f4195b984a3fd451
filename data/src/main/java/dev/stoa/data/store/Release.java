package dev.stoa.data.store;

import java.util.Objects;

/** The release of Stoa that is running. */
public final class Release {
    public static final String VERSION =
            Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "(unpackaged)");

    private Release() {}
}
