/** The menus outside a game, as models that both front ends show: what each lists, and what choosing an entry does. */
@NullMarked
package dev.stoa.ui.menu;

import org.jspecify.annotations.NullMarked;
