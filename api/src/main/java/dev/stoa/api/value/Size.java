package dev.stoa.api.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Limits the code points of a string, or the items of a list or map. Both ends are included. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Size {
    /** {@return the least size; above 0, a list or map may no longer be left out} */
    int min() default 0;

    /** {@return the greatest size} */
    int max() default Integer.MAX_VALUE;
}
