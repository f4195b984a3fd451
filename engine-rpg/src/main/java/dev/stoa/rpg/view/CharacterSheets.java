package dev.stoa.rpg.view;

import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.EffectText;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.mechanics.FightRulings;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.InventoryView;
import dev.stoa.rpg.spi.FightMechanic;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The pages: each hero's sheet and inventory, and the monsters' stats. */
record CharacterSheets(CombatRules rules, Scenario scenario, GoodText goodText) {
    @Inject
    CharacterSheets {}

    View party(AdventureView game) {
        List<View> panels = new ArrayList<>();
        game.purses()
                .common(game.heroes())
                .ifPresent(bag -> panels.add(new Panel(
                        "The bag",
                        MenuItems.lines(Text.of(bag.money() + " gold", Style.WARNING), MenuItems.lines(bag(bag))))));
        game.heroes()
                .forEach(hero -> panels.add(new Panel(
                        hero.name() + ", " + rank(hero),
                        sheet(hero, game.purses().own(hero), SkillText.in(game)))));
        return Split.rows(panels);
    }

    private List<Text> bag(InventoryView inventory) {
        List<Good> carried = inventory.carried();
        return carried.stream()
                .filter(good -> !(good instanceof Spell))
                .distinct()
                .map(good -> entry(
                        "Carried", good.name() + times(Collections.frequency(carried, good)), goodText.summary(good)))
                .toList();
    }

    static String rank(HeroView hero) {
        return hero.heroClass().name() + " " + hero.level();
    }

    static Meter health(FighterView fighter, Text note) {
        Style style =
                fighter.healthPercent() < 30 ? Style.DANGER : fighter.healthPercent() < 60 ? Style.WARNING : Style.GAIN;
        return new Meter("HP", fighter.health(), fighter.maxHealth(), style, note).tracked(fighter.id());
    }

    static Table table(AdventureView game, List<? extends HeroView> heroes) {
        int columns = game.purses().common(heroes).isPresent() ? 8 : 9;
        return new Table(
                List.of("Hero", "Class", "Level", "Health", "Magic", "Strength", "Dexterity", "Agility", "Gold")
                        .subList(0, columns),
                heroes.stream()
                        .map(hero -> MenuItems.row(
                                        Text.of(hero.name(), Style.STRONG),
                                        hero.heroClass().name(),
                                        hero.level(),
                                        hero.maxHealth(),
                                        hero.maxMagic(),
                                        hero.strength(),
                                        hero.dexterity(),
                                        hero.agility(),
                                        hero.inventory().money())
                                .subList(0, columns))
                        .toList());
    }

    private View sheet(HeroView hero, Optional<InventoryView> ownBag, SkillText skills) {
        InventoryView inventory = hero.inventory();
        List<Text> lines = new ArrayList<>();
        lines.add(Text.of("Health " + hero.health() + "/" + hero.maxHealth() + ", magic " + hero.magic() + "/"
                + hero.maxMagic() + ", experience " + hero.experience() + "/" + hero.experienceNeeded()
                + ownBag.map(bag -> ", gold " + bag.money()).orElse("")));
        lines.add(Text.of("Strength " + hero.strength() + ", dexterity " + hero.dexterity() + ", agility "
                + hero.agility() + "; attack " + hero.minDamage() + ", defence " + hero.defence() + ", dodge "
                + rules.formula().dodge(hero) + "%"));
        inventory.equipment().all().forEach(gear -> lines.add(entry("Equipped", gear.name(), goodText.summary(gear))));
        lines.addAll(conditions(hero));
        ownBag.map(this::bag).ifPresent(lines::addAll);
        hero.spells().forEach(spell -> lines.add(entry("Spell", spell.name(), goodText.summary(spell))));
        hero.ability().ifPresent(ability -> lines.add(entry("Ability", ability.name(), skills.withTerms(ability))));
        hero.perks().stream()
                .distinct()
                .forEach(perk -> lines.add(entry(
                        "Perk", perk.name() + times(Collections.frequency(hero.perks(), perk)), skills.of(perk))));
        return MenuItems.lines(lines);
    }

    private List<Text> conditions(FighterView fighter) {
        return fighter.conditions().active().stream()
                .map(each -> entry(
                        "Is",
                        each.condition().name()
                                + (each.rounds() > 0 ? " for " + RulesText.count(each.rounds(), "round") : ""),
                        each.condition().meaning(each.amount(), rules.content())))
                .toList();
    }

    static String times(int copies) {
        return copies > 1 ? " x" + copies : "";
    }

    static Text entry(String kind, String name, String figures) {
        return Text.of(kind + " ", Style.MUTED).then(name, Style.STRONG).then(": " + figures);
    }

    View monsters(List<? extends MonsterView> monsters, FightRulings rulings) {
        return Split.rows(monsters.stream()
                .map(monster -> new Panel(monster.name() + ", " + rank(monster), sheet(monster, rulings)))
                .toList());
    }

    static String rank(MonsterView monster) {
        return monster.species().family() + " " + monster.level();
    }

    private View sheet(MonsterView monster, FightRulings rulings) {
        List<Text> lines = new ArrayList<>();
        lines.add(MenuItems.note(monster.species().kind().description()));
        lines.add(Text.of("Health " + monster.health() + "/" + monster.maxHealth() + ", damage "
                + RulesText.range(monster.minDamage(), monster.maxDamage()) + ", defence " + monster.defence()
                + ", dodge "
                + rules.formula().dodge(monster) + "%"));
        lines.addAll(conditions(monster));
        int moves = monster.species().pattern().size();
        for (int ahead = 0; (moves > 1 || !rulings.isEmpty()) && ahead < moves; ahead++) {
            Move move = monster.move(ahead);
            lines.add(entry(
                    ahead == 0 ? "Moves" : "Then",
                    move.name(),
                    EffectText.of(move.effects(), rules.content())
                            + rulings.remark(FightMechanic.Topic.MOVE, move.id())
                            + monster.species()
                                    .foilOf(move)
                                    .map(element -> "; " + element.name() + " foils it")
                                    .orElse("")));
        }
        if (monster.species().kind().unique() && rules.rulebook().bossWear() < 100) {
            lines.add(
                    Text.of("Poison and its like do only " + rules.rulebook().bossWear() + "% to it.", Style.WARNING));
        }
        monster.species()
                .change()
                .ifPresent(change -> lines.add(
                        Text.of("Below " + change.phase().below() + "% health it changes its moves.", Style.WARNING)));
        lines.add(Text.of(
                scenario.bestiary()
                        ? monster.species().hint()
                        : monster.species().advice(),
                Style.INFO));
        return MenuItems.lines(lines);
    }
}
