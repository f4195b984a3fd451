package dev.stoa.api.value;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface whose implementations a content entry may hold, and to which extensions may add. Each implementation
 * is a record that a mode or an extension lists among its {@code subtypes}. As with a sealed interface, packs name it by
 * a {@code type} field: {@code StealGold} is {@code steal-gold}. A snapshot or a profile cannot hold one.
 *
 * @since 1.1
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Extensible {}
