package dev.stoa.api.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a string is the id of a content entry, which must exist. It also applies to the strings in a list or
 * optional, and to the keys of a map.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Ref {
    /** {@return the record of the content type that the id belongs to} */
    Class<? extends Record> value();
}
