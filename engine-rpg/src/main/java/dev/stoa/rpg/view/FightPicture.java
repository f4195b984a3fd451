package dev.stoa.rpg.view;

import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Figures;
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightDisplay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One moment of a fight, drawn by a mechanic if one does that, and else as two lists.
 *
 * @param activeFighter who gets a mark, if anyone
 * @param intents nothing during the monsters' turn
 * @param madeMove the name of the move that the active fighter has just made, if that is a monster
 */
record FightPicture(
        CombatRules rules,
        FightView fight,
        Optional<Combatant> activeFighter,
        Optional<MonsterIntents> intents,
        String madeMove,
        boolean isPreview)
        implements FightDisplay {
    static FightPicture ofHeroesTurn(CombatRules rules, MonsterIntents intents, boolean isPreview) {
        return new FightPicture(
                rules, intents.fight(), Optional.of(intents.fight().hero()), Optional.of(intents), "", isPreview);
    }

    static FightPicture ofMonstersTurn(CombatRules rules, FightView fight, OptionalInt activeFighter, String move) {
        return new FightPicture(
                rules,
                fight,
                activeFighter.stream()
                        .<Combatant>mapToObj(fight.monsters()::get)
                        .findFirst(),
                Optional.empty(),
                move,
                false);
    }

    String title(AdventureView game) {
        return game.stage().name() + " · "
                + (game.facingBoss() ? "boss" : "fight " + (game.statistics().fights() + 1)) + " · round "
                + fight.round();
    }

    /** The fight for the smallest screen. */
    View view() {
        return drawnByMechanic().orElseGet(this::lists);
    }

    /** The fight for large windows, from the richest drawing to the smallest. */
    List<View> largeDrawings(Scenery scenery) {
        Optional<Picture> portrait = firstPortrait();
        Optional<View> drawn = drawnByMechanic();
        if (drawn.isPresent()) {
            return Stream.concat(
                            portrait
                                    .map(picture ->
                                            Split.columns(drawn.get(), picture).weighted(1, 0))
                                    .stream(),
                            drawn.stream())
                    .toList();
        }
        View lists = sides().bare();
        View staged = Split.rows(stage(scenery), lists);
        return portrait.map(picture -> List.<View>of(
                        staged,
                        Split.columns(sides().withFigures(), picture).weighted(1, 0),
                        Split.columns(lists, picture).weighted(1, 0)))
                .orElse(List.of(staged));
    }

    private Optional<View> drawnByMechanic() {
        return fight.rulings().draw(this);
    }

    /** The two sides with their figures. A boss's portrait stands beside them, if both fit the smallest screen. */
    private View lists() {
        return firstPortrait()
                .filter(portrait -> FightSides.leaveRoomFor(portrait, fight))
                .map(sides()::beside)
                .orElseGet(sides()::withFigures);
    }

    /** A monster that has a portrait is drawn with that. */
    private Picture stage(Scenery scenery) {
        List<StagePicture.Actor> actors = new ArrayList<>();
        fight.heroes().forEach(hero -> actors.add(new StagePicture.Actor(small(hero), hero.name())));
        actors.add(StagePicture.Actor.SPACE);
        for (MonsterView monster : fight.monsters()) {
            if (!monster.gone()) {
                actors.add(new StagePicture.Actor(portrait(monster).orElseGet(() -> small(monster)), monster.name()));
            }
        }
        return StagePicture.of(actors, scenery.groundColour());
    }

    private FightSides sides() {
        return intents.map(shown -> new FightSides(this, this::danger, shown::of))
                .orElseGet(() -> new FightSides(
                        this,
                        place -> List.of(Text.EMPTY),
                        place -> List.of(
                                Text.of(isMover(fight.monsters().get(place)) ? madeMove + "!" : " ", Style.DANGER))));
    }

    boolean isMover(Combatant fighter) {
        return activeFighter.filter(fighter::equals).isPresent();
    }

    private List<Text> danger(int place) {
        HeroView hero = fight.heroes().get(place);
        if (!fight.sides().engaged(place)) {
            return List.of(MenuItems.note("has won"));
        }
        int worst = maxHealthLoss(hero);
        if (worst >= hero.health()) {
            return List.of(Text.of("may faint!", Style.DANGER));
        }
        return worst > 0
                ? List.of(Text.of("may lose " + worst, Style.MUTED), Text.of("risks " + worst, Style.MUTED))
                : List.of(Text.of("safe", Style.MUTED));
    }

    @Override
    public Battle battle() {
        return rules.in(fight);
    }

    @Override
    public Optional<Intent> intent(Combatant monster) {
        if (intents.isEmpty()) {
            return isMover(monster) ? Optional.of(new Intent(madeMove + "!", "", Style.DANGER)) : Optional.empty();
        }
        return monster.standing()
                ? Optional.of(intents.get().intent(fight.monsters().indexOf(monster)))
                : Optional.empty();
    }

    @Override
    public int maxHealthLoss(Combatant fighter) {
        return intents.map(shown -> shown.maxHealthLoss(fighter)).orElse(0);
    }

    @Override
    public Text conditionsText(Combatant fighter, int room) {
        FighterView view = (FighterView) fighter;
        return ConditionText.within(room, view, view.conditions().active());
    }

    @Override
    public List<String> figure(Combatant fighter) {
        return fighter instanceof HeroView hero
                ? Figures.of(hero.heroClass())
                : Figures.of(((MonsterView) fighter).species().kind(), rules.content());
    }

    /** A fighter's figure in the colour of its side. The active fighter's is bold, and that of one who has fainted is faded. */
    Picture small(FighterView fighter) {
        return Picture.of(figure(fighter), styleOf(fighter));
    }

    /** A monster's portrait, if it has one. */
    Optional<Picture> portrait(FighterView fighter) {
        return fighter instanceof MonsterView monster ? portrait(monster, styleOf(monster)) : Optional.empty();
    }

    static Optional<Picture> portrait(MonsterView monster, Style style) {
        return Optional.of(monster.species().kind().portrait())
                .filter(lines -> !lines.isEmpty())
                .map(lines -> Picture.of(lines, style));
    }

    private Optional<Picture> firstPortrait() {
        return fight.monsters().stream()
                .flatMap(monster -> portrait(monster).stream())
                .findFirst();
    }

    private Style styleOf(FighterView fighter) {
        if (!fighter.standing()) {
            return Style.MUTED;
        }
        return isMover(fighter)
                ? Style.STRONG
                : fighter.isHero() ? Style.INFO : fighter.isBoss() ? Style.SPECIAL : Style.WARNING;
    }
}
