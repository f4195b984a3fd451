package dev.stoa.api.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves a field out of what is stored for as long as it is empty: an empty list or map, or the value of its {@link
 * Default}. Put it on a field that a snapshot gains after a release. Games that never use the field then keep their
 * fingerprints, so their recordings go on playing.
 *
 * @since 1.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface OmitEmpty {}
