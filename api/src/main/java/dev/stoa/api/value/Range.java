package dev.stoa.api.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Limits a number, or each number in a list, map or optional. Both ends are included. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Range {
    /** {@return the least value} */
    long min() default Long.MIN_VALUE;

    /** {@return the greatest value} */
    long max() default Long.MAX_VALUE;
}
