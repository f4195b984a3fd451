package dev.stoa.rpg.content;

/** A good that is equipped. */
public sealed interface Gear extends Good permits Weapon, Armor {
    int hands();
}
