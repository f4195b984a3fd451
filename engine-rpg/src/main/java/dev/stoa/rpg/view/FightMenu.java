package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.content.EffectText;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.FightMechanic;
import dev.stoa.rpg.spi.Strike;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The choices of the hero whose turn it is, each with its odds. */
final class FightMenu {

    private final AdventureView game;
    private final FightCommands commands;
    private final GoodText goodText;
    private final FightView fight;
    private final HeroView hero;
    private final CombatRules combat;
    private final Battle battle;
    private final ActionPreview preview;
    private final Outlook.Factory outlooks;

    FightMenu(AdventureView game, FightCommands commands, Outlook.Factory outlooks, GoodText goodText) {
        this.outlooks = outlooks;
        this.game = game;
        this.commands = commands;
        combat = outlooks.rules();
        this.goodText = goodText;
        battle = combat.in(game.fight());
        fight = game.fight();
        hero = fight.hero();
        preview = new ActionPreview(combat, fight);
    }

    Menu menu(InventoryMenu bag, List<MenuItem> skills) {
        Rulebook rules = game.rules();
        List<MenuItem> items = new ArrayList<>();
        items.add(blow("Attack", Optional.empty()).withKey('a'));
        items.add(spells().withKey('c'));
        items.addAll(skills);
        commands.guard(game)
                .ifPresent(guard -> items.add(MenuItems.item("Guard", guard)
                        .withKey('g')
                        .withDetail(MenuItems.lines(
                                Text.of("Takes " + rules.guard() + "% less this round, and regains up to "
                                        + rules.guardMagic() + "% magic.\nUp to "
                                        + outlooks.intents().worstFor(hero)
                                        + " damage is coming."),
                                Text.of(
                                        fight.rulings()
                                                .describe(FightMechanic.Topic.GUARD, "")
                                                .map(RulesText::capital)
                                                .orElse(""),
                                        Style.GAIN),
                                guarded(),
                                preview.ofGuarding()))));
        items.add(MenuItems.submenu("Drink", bag.potions(game), "no potions")
                .withKey('d')
                .withNote(MenuItems.note(
                        hero.inventory().potions().isEmpty()
                                ? ""
                                : RulesText.count(hero.inventory().potions().size(), "potion")))
                .withDetail(Text.of("Drinking takes the turn.")));
        FightCommands.lastAttack(fight).ifPresent(last -> items.add(repeat(last).withKey('r')));
        if (!FightCommands.waiting(game).isEmpty()) {
            items.add(giveWay().withKey('w'));
        }
        items.add(MenuItems.submenu("Equip", bag.gear(game), "no gear")
                .withKey('e')
                .withDetail(
                        Text.of(rules.gearTakesTurn() ? "Changing gear takes the turn." : "Changing gear is free.")));
        commands.flee(game)
                .ifPresent(
                        flee -> items.add(
                                MenuItems.item("Flee", flee)
                                        .withKey('f')
                                        .withDetail(
                                                Text.of(
                                                        !flee.allowed()
                                                                ? ""
                                                                : rules.flee()
                                                                        + "% chance that the whole party gets away. It costs no life, but the monsters recover."))));

        return new Menu(hero.name() + "'s move", items);
    }

    private Text guarded() {
        int worst = Forecast.worstIfGuarding(combat, fight);
        return worst == 0
                ? Text.EMPTY
                : Text.of("Behind a guard, up to " + worst + ".")
                        .then(worst >= hero.health() ? " May faint even so!" : "", Style.DANGER);
    }

    private MenuItem giveWay() {
        List<MenuItem> others = FightCommands.waiting(game).stream()
                .map(place -> MenuItems.item(
                                "Wait for " + fight.heroes().get(place).name(), commands.giveWay(fight, place))
                        .withKey(MenuItems.digit(place)))
                .toList();
        return (others.size() == 1 ? others.get(0) : MenuItem.submenu("Wait for", others))
                .withDetail(Text.of("Another hero acts first, and " + hero.name()
                        + " after them. It is free, and the new order holds in later fights too."));
    }

    /** A spell, or with none, the attack: one choice for each monster that the hero faces. */
    private MenuItem blow(String label, Optional<Spell> spell) {
        return TargetMenu.of(
                label,
                fight,
                fight.targets().stream().map(target -> choice(spell, target)).toList());
    }

    private TargetMenu.Choice choice(Optional<Spell> spell, int target) {
        Command command = commands.again(fight, new FightCommands.LastAttack(spell, target));
        Blow blow = spell.map(cast -> battle.spellOdds(hero, cast, monster(target)))
                .orElseGet(() -> battle.strikeOdds(hero, Strike.PLAIN, monster(target)));
        Optional<Outlook> outlook = fight.mechanics().isEmpty() || !command.allowed()
                ? Optional.empty()
                : Optional.of(outlooks.of(Forecast.ofBlow(combat, fight, spell, target)));
        Text detail = MenuItems.lines(
                verdict(blow, target),
                outlook.map(each -> MenuItems.lines(each.totals(blow.max()), each.lines()))
                        .orElse(Text.EMPTY),
                preview.ofBlow(spell.isPresent() ? Moment.CAST : Moment.ATTACK, spell, blow, target),
                outlook.map(each -> ActionPreview.reactions(each.forecast())).orElse(Text.EMPTY),
                spell.map(cast -> rulesOf(cast, target)).orElseGet(() -> sumOf(blow)),
                share(blow));
        Text gist = outlook.map(Outlook::note).orElse(Text.EMPTY);
        boolean heals = blow.min() < monster(target).health()
                && monster(target).feedsOn(hero, spell.map(Spell::element), fight.round());
        return new TargetMenu.Choice(
                target,
                command,
                heals ? Text.of("heals it!", Style.DANGER) : TargetMenu.note(Optional.of(blow), gist),
                detail,
                outlook);
    }

    private MonsterView monster(int target) {
        return fight.monsters().get(target);
    }

    private Text sumOf(Blow blow) {
        int change = blow.minRaw() - hero.minDamage();
        String sum =
                hero.strength() + " strength + " + hero.inventory().equipment().damage() + " weapon"
                        + (change == 0 ? "" : (change > 0 ? " + " : " - ") + Math.abs(change) + " for now") + " - "
                        + blow.defence()
                        + " defence";
        return MenuItems.note(sum);
    }

    private Text verdict(Blow blow, int target) {
        return Text.of(RulesText.odds(blow), Style.STRONG)
                .then(blow.min() >= monster(target).health() ? ": fells it" : "", Style.GAIN);
    }

    private static Text share(Blow blow) {
        return Text.of(
                blow.percentTaken() == 100 ? "" : "It takes " + blow.percentTaken() + "% of each hit for now",
                blow.percentTaken() < 100 ? Style.WARNING : Style.GAIN);
    }

    /** The strongest spell of each element comes first, under the element's letter, so that keys stay the same. */
    private MenuItem spells() {
        List<Spell> strongest = hero.inventory().spellbook().strongest(combat.elements(), Integer.MAX_VALUE);
        Map<String, Character> keys = elementKeys();
        List<MenuItem> items = new ArrayList<>();
        strongest.forEach(spell -> items.add(Optional.ofNullable(keys.get(spell.element()))
                .map(spell(spell)::withKey)
                .orElseGet(() -> spell(spell))));
        hero.spells().stream()
                .filter(spell -> !strongest.contains(spell))
                .sorted(Comparator.comparingInt(Spell::maxDamage).reversed())
                .forEach(spell -> items.add(spell(spell)));
        return MenuItems.submenu("Cast", items, "knows no spells")
                .withDetail(new Table(
                        List.of(),
                        strongest.stream()
                                .map(spell -> MenuItems.row(
                                        spell.name(),
                                        combat.elementOf(spell).name(),
                                        fight.rulings()
                                                .describe(FightMechanic.Topic.ELEMENT, spell.element())
                                                .orElse(spell.magicCost() + " MP")))
                                .toList()));
    }

    /** Each element has the first letter of its name that an earlier one has not taken, or else another key. */
    private Map<String, Character> elementKeys() {
        Map<String, Character> keys = new HashMap<>();
        FreeKeys free = new FreeKeys("");
        combat.elements().forEach(element -> free.take(
                        element.name().toLowerCase(Locale.ROOT).replaceAll("[0-9]", ""))
                .ifPresent(key -> keys.put(element.id(), key)));
        combat.elements().stream()
                .filter(element -> !keys.containsKey(element.id()))
                .forEach(element -> free.takeFor(element.id()).ifPresent(key -> keys.put(element.id(), key)));
        return keys;
    }

    private MenuItem spell(Spell spell) {
        MenuItem item = blow(spell.name(), Optional.of(spell));
        return spell.magicCost() > hero.magic()
                ? item
                : item.withNote(Text.of(combat.elementOf(spell).name() + " " + spell.magicCost() + " MP", Style.INFO));
    }

    private Text rulesOf(Spell spell, int target) {
        MonsterView monster = monster(target);
        List<Text> lines = new ArrayList<>(List.of(Text.of(
                goodText.weakening(spell) + fight.rulings().remark(FightMechanic.Topic.ELEMENT, spell.element()))));
        if (!spell.effects().isEmpty()) {
            lines.add(Text.of("Also " + EffectText.of(spell.effects(), combat.content())));
        }
        monster.conditions().active().stream()
                .map(ConditionsView.Active::condition)
                .filter(condition -> condition.isSuspendedBy(combat.conditionOf(spell)))
                .forEach(condition -> lines.add(Text.of("No longer " + condition.name() + " meanwhile", Style.GAIN)));
        if (monster.move(0).foiledBy().equals(Optional.of(spell.element()))) {
            lines.add(Text.of("Foils its " + monster.move(0).name(), Style.GAIN));
        }

        return MenuItems.lines(lines);
    }

    private MenuItem repeat(FightCommands.LastAttack last) {
        Text odds = choice(last.spell(), last.target()).detail();
        return MenuItems.item("Repeat", commands.repeat(fight, last))
                .withNote(MenuItems.note(last.spell().map(Spell::name).orElse("attack")))
                .withDetail(Text.of(commands.again(fight, last).label().get() + "\n")
                        .then(odds));
    }
}
