package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.Equipment;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Describes goods, and what they would change for a hero. */
record GoodText(EffectResolver effects) {
    @Inject
    GoodText {}

    /** A good's figures on one line. */
    static String figures(Good good) {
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
            return "+" + potion.amount() + " "
                    + potion.stats().stream().map(Stat::word).collect(Collectors.joining(", "))
                    + (potion.lasting() ? ", for good" : "");
        }
        Spell spell = (Spell) good;
        return spell.element().word() + ", " + RulesText.range(spell.minDamage(), spell.maxDamage()) + " damage, "
                + spell.magicCost() + " magic";
    }

    static String weakening(Spell spell) {
        Condition condition = spell.element().condition();
        return RulesText.capital(condition.word()) + ": " + RulesText.meaning(condition, spell.reduction()) + ", "
                + RulesText.count(spell.rounds(), "round");
    }

    /** What a hero would get from buying, equipping or drinking a good. */
    Text detail(HeroView hero, Good good) {
        List<Text> lines = new ArrayList<>(List.of(Text.of(RulesText.capital(figures(good)))));
        if (good instanceof Gear gear) {
            lines.add(change(hero, gear));
            lines.add(Text.of(
                    hero.inventory().equipment().replacing(gear).replace(" in place of", "Replaces"), Style.WARNING));
        } else if (good instanceof Spell spell) {
            Blow blow = effects.unopposed(hero, spell);
            lines.add(Text.of(
                    "From " + hero.name() + ": " + RulesText.range(blow.low(), blow.high())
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
