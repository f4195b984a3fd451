/** What a game shows, as data. Front ends decide the layout, colours and keys. */
@NullMarked
package dev.stoa.api.view;

import org.jspecify.annotations.NullMarked;
