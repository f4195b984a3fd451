package dev.stoa.api.content;

import java.util.List;

/**
 * The service through which a jar with code offers packs. Name the implementation in {@code
 * META-INF/services/dev.stoa.api.content.ContentProvider}. Packs in the jar that declares their mode load first.
 */
public interface ContentProvider {
    /** {@return the packs, such as {@code List.of(PackFiles.beside(getClass(), "packs/base"))}} */
    List<PackFiles> packs();
}
