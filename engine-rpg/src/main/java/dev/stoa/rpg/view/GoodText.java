package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.EffectText;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.Equipment;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes goods, and what they would change for a hero. */
record GoodText(CombatRules rules) {
    @Inject
    GoodText {}

    /** All that a good does, as one text. */
    String summary(Good good) {
        return Stream.concat(Stream.of(figures(good)), effects(good).stream())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". "));
    }

    private List<String> effects(Good good) {
        if (good instanceof Gear gear) {
            return EffectText.triggers(gear, rules.content());
        }
        List<Effect> effects = good instanceof Spell spell ? spell.effects() : ((Potion) good).effects();
        return effects.isEmpty()
                ? List.of()
                : List.of((good instanceof Spell ? "Also " : "In a fight: ") + EffectText.of(effects, rules.content()));
    }

    String figures(Good good) {
        if (good instanceof Weapon weapon) {
            return weapon.damage() + " damage, " + RulesText.count(weapon.hands(), "hand")
                    + (weapon.pierce() > 0 ? ", ignores " + weapon.pierce() + "% defence" : "")
                    + (weapon.accuracy() > 0 ? ", ignores " + weapon.accuracy() + "% dodge" : "")
                    + (weapon.dexterity() > 0 ? ", +" + weapon.dexterity() + " dexterity" : "");
        }
        if (good instanceof Armor armor) {
            return armor.defence() + " defence, "
                    + (armor.hands() == 0 ? "worn" : RulesText.count(armor.hands(), "hand"));
        }
        if (good instanceof Potion potion) {
            return potion.gains().orElse("");
        }
        Spell spell = (Spell) good;
        return rules.elementOf(spell).name() + ", " + RulesText.range(spell.minDamage(), spell.maxDamage())
                + " damage, " + spell.magicCost() + " magic";
    }

    String weakening(Spell spell) {
        Condition condition = rules.conditionOf(spell);
        return RulesText.capital(condition.name()) + ": " + condition.meaning(spell.reduction(), rules.content()) + ", "
                + RulesText.count(spell.rounds(), "round");
    }

    /** What a hero would get from buying, equipping or drinking a good. */
    Text detail(HeroView hero, Good good) {
        List<Text> lines = new ArrayList<>(List.of(Text.of(RulesText.capital(figures(good)))));
        if (good instanceof Gear gear) {
            gear.theme().ifPresent(theme -> lines.set(0, lines.get(0).then(" [" + theme + "]", Style.INFO)));
        }
        effects(good).forEach(line -> lines.add(Text.of(line, Style.SPECIAL)));
        if (good instanceof Gear gear) {
            lines.add(change(hero, gear));
            lines.add(Text.of(
                    hero.inventory().equipment().replacing(gear).replace(" in place of", "Replaces"), Style.WARNING));
        } else if (good instanceof Spell spell) {
            Blow blow = rules.unopposed(hero, spell);
            lines.add(Text.of(
                    "From " + hero.name() + ": " + RulesText.range(blow.minRaw(), blow.maxRaw())
                            + (spell.sure() ? ", never dodged" : ""),
                    Style.GAIN));
            lines.add(Text.of(weakening(spell)));
            if (spell.magicCost() > hero.maxMagic()) {
                lines.add(Text.of(hero.name() + " has only " + hero.maxMagic() + " magic", Style.DANGER));
            }
        } else {
            lines.add(Text.of("Health " + hero.health() + "/" + hero.maxHealth() + ", magic " + hero.magic() + "/"
                    + hero.maxMagic()));
        }
        lines.add(MenuItems.note(good.description()));
        return MenuItems.lines(lines);
    }

    private static Text change(HeroView hero, Gear gear) {
        Equipment now = hero.inventory().equipment();
        Equipment then = now.with(gear);
        Text text = change("Attack", hero.minDamage(), then.damage() - now.damage())
                .then(change("  Defence", hero.defence(), then.defence() - now.defence()));
        return then.dexterity() == now.dexterity()
                ? text
                : text.then("\n").then(change("Dexterity", hero.dexterity(), then.dexterity() - now.dexterity()));
    }

    private static Text change(String name, int before, int more) {
        Text text = Text.of(name + " " + before);
        return more == 0 ? text : text.then(" -> " + (before + more), more > 0 ? Style.GAIN : Style.DANGER);
    }

    /** Such as {@code equipped} or {@code has 2}; empty for a good that the hero does not own. */
    static String possession(HeroView hero, Good good) {
        if (good instanceof Gear gear && hero.inventory().equipment().all().contains(gear)) {
            return "equipped";
        }
        int copies = Collections.frequency(hero.inventory().carried(), good);
        return copies == 0 || good instanceof Spell ? "" : "has " + copies;
    }
}
