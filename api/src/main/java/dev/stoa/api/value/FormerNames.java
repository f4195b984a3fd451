package dev.stoa.api.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the names that a case of an {@link Extensible} or sealed interface had before its record was renamed. Saves, recordings and packs that have an old
 * name then still open.
 *
 * @since 1.2
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface FormerNames {
    /** {@return the names as packs wrote them, such as {@code rip-tide}} */
    String[] value();
}
