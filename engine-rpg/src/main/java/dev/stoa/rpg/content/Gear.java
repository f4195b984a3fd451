package dev.stoa.rpg.content;

/** A good that is equipped. */
public sealed interface Gear extends Good, TriggerSource permits Weapon, Armor {
    @Override
    String name();

    int hands();
}
