package dev.stoa.rpg.mechanics.relics;

import com.google.inject.AbstractModule;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.bot.DecisionAdvice;
import dev.stoa.rpg.spi.RpgBinder;
import dev.stoa.rpg.view.MechanicScreens;

/** Binds the mechanic and what belongs to it. */
public final class RelicModule extends AbstractModule {
    @Override
    protected void configure() {
        RpgBinder.mechanics(binder()).addBinding(Relics.ID).to(Relics.class);
        MechanicScreens.binder(binder()).addBinding(Relics.ID).to(RelicScreens.class);
        RpgBinder.mechanics(binder()).addBinding(RelicShop.ID).to(RelicShop.class);
        MechanicScreens.binder(binder()).addBinding(RelicShop.ID).to(RelicShopScreens.class);
        DecisionAdvice.binder(binder())
                .addBinding(AdventureView.Phase.RELIC_CHOICE)
                .to(RelicAdvice.class);
    }
}
