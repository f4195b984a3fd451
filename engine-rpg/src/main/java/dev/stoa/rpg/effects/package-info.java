/** The built-in kinds of effect, written against the same interface as an extension's. */
@NullMarked
package dev.stoa.rpg.effects;

import org.jspecify.annotations.NullMarked;
