/** What packs hold: one record for each content type, and the words that they share. */
@NullMarked
package dev.stoa.rpg.content;

import org.jspecify.annotations.NullMarked;
