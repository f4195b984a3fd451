package dev.stoa.rpg;

import static dev.stoa.rpg.EntryBuilder.a;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.MonsterTurns;
import dev.stoa.rpg.combat.Targeting;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Heal;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.PatternBehaviour;
import dev.stoa.rpg.monsters.PlainBehaviour;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Modifier;
import java.util.Map;
import java.util.Optional;

/** A small world for tests, written as a pack would write it so that defaults and limits apply. */
public final class Sample {
    public static final Rulebook RULES = a(Rulebook.class, "plain").build();
    public static final HeroClass WARRIOR = a(HeroClass.class, "warrior")
            .with(HeroClass::strength, 19)
            .with(HeroClass::dexterity, 8)
            .with(HeroClass::agility, 15)
            .withSome(HeroClass::ability, "sweep")
            .build();
    public static final HeroKind ANA = hero("ana").build();
    public static final Weapon SWORD = a(Weapon.class, "sword")
            .with(Weapon::cost, 200)
            .with(Weapon::damage, 40)
            .build();
    public static final Weapon KNIFE = a(Weapon.class, "knife")
            .with(Weapon::cost, 100)
            .with(Weapon::damage, 15)
            .build();
    public static final Weapon PIKE = a(Weapon.class, "pike")
            .with(Weapon::cost, 300)
            .with(Weapon::damage, 90)
            .with(Weapon::hands, 2)
            .build();
    public static final Armor MAIL = a(Armor.class, "mail")
            .with(Armor::cost, 150)
            .with(Armor::defence, 20)
            .build();
    public static final Armor SHIELD = a(Armor.class, "shield")
            .with(Armor::cost, 100)
            .with(Armor::defence, 10)
            .with(Armor::hands, 1)
            .build();
    public static final Spell HAIL = spell("hail", "ice");
    public static final Scenario GRID =
            a(Scenario.class, "grid").with(Scenario::rulebook, "plain").build();

    private static final Rulebook TACTICAL = a(Rulebook.class, "tactical")
            .with(Rulebook::healthRegen, 0)
            .with(Rulebook::magicRegen, 0)
            .with(Rulebook::guard, 70)
            .with(Rulebook::flee, 100)
            .with(Rulebook::gearTakesTurn, true)
            .with(Rulebook::trapChance, 100)
            .build();
    private static final Scenario CAMPAIGN = a(Scenario.class, "campaign")
            .with(Scenario::rulebook, "tactical")
            .with(Scenario::world, Scenario.WorldRule.REGIONS)
            .with(Scenario::targeting, Scenario.TargetRule.FREE)
            .with(Scenario::monsters, "patterns")
            .with(Scenario::abilities, true)
            .with(Scenario::perkChoices, 2)
            .with(Scenario::lives, 3)
            .build();

    /** The conditions and elements of the base game. */
    public static final Content CONDITIONS = Content.of(
            condition("chilled", "chill", Modifier.DEALS_LESS).build(),
            condition("scorched", "scorch", Modifier.LESS_DEFENCE).build(),
            condition("pinned", "pin", Modifier.DODGES_LESS).build(),
            condition("stunned", "stun", Modifier.LOSES_TURN).build(),
            condition("poisoned", "poison", Modifier.LOSES_HEALTH).build(),
            condition("exposed", "expose", Modifier.TAKES_MORE).build(),
            condition("guarding", "guard", Modifier.TAKES_LESS)
                    .with(Condition::harmful, false)
                    .build(),
            condition("shielding", "shield", Modifier.SHIELDS_ALLIES)
                    .with(Condition::harmful, false)
                    .withSome(Condition::suspendedBy, "scorched")
                    .build(),
            condition("evasive", "evade", Modifier.DODGES_MORE)
                    .with(Condition::harmful, false)
                    .withSome(Condition::suspendedBy, "pinned")
                    .build(),
            condition("empowered", "power", Modifier.DEALS_MORE)
                    .with(Condition::harmful, false)
                    .withSome(Condition::suspendedBy, "chilled")
                    .build(),
            condition("taunting", "taunt", Modifier.DRAWS_BLOWS)
                    .with(Condition::harmful, false)
                    .build(),
            a(Element.class, "ice").with(Element::condition, "chilled").build(),
            a(Element.class, "fire").with(Element::condition, "scorched").build(),
            a(Element.class, "lightning").with(Element::condition, "pinned").build());

    private static final Region MOOR = a(Region.class, "moor")
            .with(Region::minLevel, 1)
            .with(Region::maxLevel, 1)
            .with(Region::boss, "king")
            .with(Region::columns, 2)
            .with(Region::rows, 2)
            .with(Region::loops, 0)
            .build();

    private Sample() {}

    public static Condition condition(String id) {
        return CONDITIONS.get(Condition.class, id);
    }

    private static EntryBuilder<Condition> condition(String id, String shortName, Modifier modifier) {
        return a(Condition.class, id).withSome(Condition::shortName, shortName).withAll(Condition::modifiers, modifier);
    }

    public static CombatRules combatRules(Content content, Rulebook rulebook, DamageFormula formula) {
        return new CombatRules(
                formula, new Bestiary(content, rulebook, new PatternBehaviour(), GRID), rulebook, content);
    }

    public static Combat combat(Targeting targeting, CombatRules rules) {
        return new Combat(targeting, rules, new MonsterTurns(rules, new PatternBehaviour()));
    }

    public static Spell spell(String id, String element) {
        return a(Spell.class, id)
                .with(Spell::cost, 100)
                .with(Spell::element, element)
                .with(Spell::minDamage, 50)
                .with(Spell::maxDamage, 50)
                .with(Spell::magicCost, 80)
                .with(Spell::reduction, 50)
                .with(Spell::rounds, 2)
                .build();
    }

    public static Hero recruit(HeroKind kind, Gear... gear) {
        Hero hero = new Hero(kind, WARRIOR, Optional.empty(), RULES);
        for (Gear piece : gear) {
            hero.inventory().add(piece);
            hero.inventory().equip(piece);
        }
        return hero;
    }

    public static Monster spawn(MonsterKind kind) {
        Bestiary bestiary = new Bestiary(Content.of(kind), RULES, new PlainBehaviour(), GRID);
        return bestiary.spawn(bestiary.foe(kind.id(), Scale.NONE));
    }

    /** The scenario {@code grid} has the classic rules, and {@code campaign} those of the campaign. */
    public static Content content() {
        return CONDITIONS.with(
                RULES,
                TACTICAL,
                GRID,
                CAMPAIGN,
                a(Difficulty.class, "normal").build(),
                MOOR,
                WARRIOR,
                a(Ability.class, "sweep")
                        .withAll(
                                Ability::effects,
                                a(Damage.class)
                                        .with(Damage::on, Effect.Aim.FOES)
                                        .build())
                        .build(),
                a(Perk.class, "mighty")
                        .with(Perk::stats, Map.of(Stat.STRENGTH, 10))
                        .build(),
                a(Perk.class, "medic")
                        .with(Perk::when, Moment.VICTORY)
                        .withAll(
                                Perk::effects,
                                a(Heal.class).with(Heal::percent, 100).build())
                        .build(),
                ANA,
                hero("bo").build(),
                hero("cy").build(),
                monster("ogre").build(),
                monster("king")
                        .with(MonsterKind::unique, true)
                        .with(MonsterKind::health, 300)
                        .build(),
                SWORD,
                KNIFE,
                PIKE,
                MAIL,
                SHIELD,
                HAIL,
                spell("ember", "fire"),
                spell("spark", "lightning"),
                a(Weapon.class, "relic")
                        .with(Weapon::cost, 10)
                        .with(Weapon::damage, 500)
                        .with(Weapon::minLevel, 5)
                        .build(),
                a(Potion.class, "tonic")
                        .with(Potion::cost, 50)
                        .with(Potion::amount, 100)
                        .withAll(Potion::stats, Stat.HEALTH)
                        .build(),
                a(Potion.class, "elixir")
                        .with(Potion::cost, 50)
                        .with(Potion::amount, 5)
                        .withAll(Potion::stats, Stat.STRENGTH, Stat.AGILITY)
                        .build());
    }

    /** The scenario {@code trail} has all the rules of the journey, with 10 water and no relics or events of its own. */
    public static EntryBuilder<Scenario> trail() {
        return a(Scenario.class, "trail")
                .with(Scenario::rulebook, "tactical")
                .with(Scenario::world, Scenario.WorldRule.REGIONS)
                .with(Scenario::targeting, Scenario.TargetRule.FREE)
                .with(Scenario::monsters, "patterns")
                .with(Scenario::abilities, true)
                .with(Scenario::perkChoices, 2)
                .with(Scenario::lives, 3)
                .withAll(Scenario::collections, "wild")
                .with(Scenario::sharedBag, true)
                .with(Scenario::freeOrder, true)
                .with(Scenario::relicChoices, 2)
                .withAll(Scenario::skillLevels, 3)
                .with(Scenario::fittingOffers, true)
                .with(Scenario::bestiary, true)
                .with(Scenario::ranks, Map.of("Walker", 0, "Rider", 1000))
                .withSome(
                        Scenario::road,
                        a(Road.class)
                                .with(Road::water, 10)
                                .with(Road::thirst, "chilled")
                                .with(Road::thirstDamage, 10)
                                .with(Road::stock, 100)
                                .build());
    }

    /** Never dodges, unless given agility. */
    public static EntryBuilder<HeroKind> hero(String id) {
        return a(HeroKind.class, id).with(HeroKind::strength, 60).with(HeroKind::agility, 0);
    }

    public static EntryBuilder<MonsterKind> monster(String id) {
        return a(MonsterKind.class, id)
                .with(MonsterKind::health, 1000)
                .with(MonsterKind::minDamage, 100)
                .with(MonsterKind::maxDamage, 100);
    }

    public static EntryBuilder<Trigger> trigger(Moment when, Effect effect) {
        return a(Trigger.class).with(Trigger::when, when).withAll(Trigger::effects, effect);
    }
}
