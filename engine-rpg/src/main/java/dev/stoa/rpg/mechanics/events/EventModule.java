package dev.stoa.rpg.mechanics.events;

import com.google.inject.AbstractModule;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.bot.DecisionAdvice;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.view.MechanicScreens;

/** Binds the mechanic and what belongs to it. */
public final class EventModule extends AbstractModule {
    @Override
    protected void configure() {
        RpgBinder.mechanics(binder()).addBinding(Events.ID).to(Events.class);
        MechanicScreens.binder(binder()).addBinding(Events.ID).to(EventScreens.class);
        DecisionAdvice.binder(binder()).addBinding(AdventureView.Phase.EVENT).to(EventAdvice.class);
    }
}
