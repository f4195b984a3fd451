/** Fights: who may strike whom, what a blow does, and how a round goes. */
@NullMarked
package dev.stoa.rpg.combat;

import org.jspecify.annotations.NullMarked;
