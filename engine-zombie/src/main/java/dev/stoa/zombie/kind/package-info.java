/** The ring's content: the kinds of person, and what each does to each other. */
@NullMarked
package dev.stoa.zombie.kind;

import org.jspecify.annotations.NullMarked;
