package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Spot;
import java.util.List;
import java.util.Optional;

/** The layout of a snapshot. */
public record SavedAdventure(
        @Size(max = 3) List<Hero.Saved> heroes,
        @Range(min = 0) int stage,
        Optional<Area.Saved> area,
        Optional<Fight.Saved> fight,
        Optional<Spot> lair,
        List<Adventure.Offer> offers,
        FightStatistics tally) {
    public static final int VERSION = 1;

    public static SavedAdventure of(Adventure game) {
        return new SavedAdventure(
                game.heroes.stream()
                        .map(hero -> hero.save(game.setting().catalog()))
                        .toList(),
                game.stage,
                Optional.ofNullable(game.area).map(Area::save),
                Optional.ofNullable(game.fight).map(Fight::save),
                Optional.ofNullable(game.lair),
                List.copyOf(game.offers),
                game.tally);
    }

    public Adventure restore(Setting setting, Dice dice) {
        Adventure game = new Adventure(setting, dice);
        heroes.forEach(
                hero -> game.heroes.add(Hero.restore(hero, setting.content(), setting.catalog(), setting.rules())));
        if (stage >= setting.world().stages().size()
                || (area.isPresent() && heroes.isEmpty())
                || offers.stream().anyMatch(offer -> game.hero(offer.hero()) == null)) {
            throw new IllegalArgumentException("The saved party does not fit its scenario.");
        }
        game.stage = stage;
        game.area = area.map(Area::restore).orElse(null);
        game.fight = fight.map(saved -> setting.combat().restore(saved, game.heroes()))
                .orElse(null);
        game.lair = lair.orElse(null);
        game.offers.addAll(offers);
        game.tally = tally;
        return game;
    }
}
