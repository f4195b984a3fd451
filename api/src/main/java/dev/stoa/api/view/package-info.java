/** What a game shows, as data. Front ends decide the layout, colours and keys. Every mode needs it. */
@NullMarked
package dev.stoa.api.view;

import org.jspecify.annotations.NullMarked;
