/**
 * What an extension of the role-playing game implements and reads. It is the only package of the game that stays the same
 * from release to release.
 *
 * <p>An extension implements {@link dev.stoa.rpg.spi.Effect}, {@link dev.stoa.rpg.spi.Mechanic} or
 * {@link dev.stoa.rpg.spi.FightMechanic} and their actions, {@link dev.stoa.rpg.spi.MonsterBehaviour} or
 * {@link dev.stoa.rpg.spi.DamageFormula}. These and {@link dev.stoa.rpg.spi.SpellView} gain only methods with defaults.
 * The game implements the other interfaces, which may gain any method; mock them in tests. Enums may gain constants.
 *
 * <p>In a fight, nothing here hands out dice or deals damage but through a {@link dev.stoa.rpg.spi.Blow}, so the odds on the screen are
 * always those that are rolled.
 *
 * @since 1.1
 */
@NullMarked
package dev.stoa.rpg.spi;

import org.jspecify.annotations.NullMarked;
