/** What a player can choose and what each choice does, for both front ends. Nothing here reads a key or draws. */
@NullMarked
package dev.stoa.ui.controller;

import org.jspecify.annotations.NullMarked;
