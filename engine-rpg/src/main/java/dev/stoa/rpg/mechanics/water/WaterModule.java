package dev.stoa.rpg.mechanics.water;

import com.google.inject.AbstractModule;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.view.MechanicScreens;

/** Binds the mechanic and what belongs to it. */
public final class WaterModule extends AbstractModule {
    @Override
    protected void configure() {
        RpgBinder.mechanics(binder()).addBinding(Water.ID).to(Water.class);
        MechanicScreens.binder(binder()).addBinding(Water.ID).to(WaterScreens.class);
    }
}
