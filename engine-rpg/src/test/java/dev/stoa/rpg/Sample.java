package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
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
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.PatternBehaviour;
import dev.stoa.rpg.monsters.PlainBehaviour;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.DamageFormula;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A small world for tests, written as a pack would write it so that defaults and limits apply. */
public final class Sample {
    public static final Rulebook RULES = entry(Rulebook.class, "plain");
    public static final HeroClass WARRIOR =
            entry(HeroClass.class, "warrior", "strength", 19, "dexterity", 8, "agility", 15, "ability", "sweep");
    public static final HeroKind ANA = hero("ana");
    public static final Weapon SWORD = entry(Weapon.class, "sword", "cost", 200, "damage", 40);
    public static final Weapon KNIFE = entry(Weapon.class, "knife", "cost", 100, "damage", 15);
    public static final Weapon PIKE = entry(Weapon.class, "pike", "cost", 300, "damage", 90, "hands", 2);
    public static final Armor MAIL = entry(Armor.class, "mail", "cost", 150, "defence", 20);
    public static final Armor SHIELD = entry(Armor.class, "shield", "cost", 100, "defence", 10, "hands", 1);
    public static final Spell HAIL = spell("hail", "ice");
    public static final Scenario GRID = entry(Scenario.class, "grid", "rulebook", "plain");

    private static final Rulebook TACTICAL = entry(
            Rulebook.class,
            "tactical",
            "healthRegen",
            0,
            "magicRegen",
            0,
            "guard",
            70,
            "flee",
            100,
            "gearTakesTurn",
            true,
            "trapChance",
            100);
    private static final Scenario CAMPAIGN = entry(
            Scenario.class,
            "campaign",
            "rulebook",
            "tactical",
            "world",
            "regions",
            "targeting",
            "free",
            "monsters",
            "patterns",
            "abilities",
            true,
            "perkChoices",
            2,
            "lives",
            3);

    /** The conditions and elements of the base game. */
    public static final Content CONDITIONS = Content.of(
            condition("chilled", "chill", "deals-less"),
            condition("scorched", "scorch", "less-defence"),
            condition("pinned", "pin", "dodges-less"),
            condition("stunned", "stun", "loses-turn"),
            condition("poisoned", "poison", "loses-health"),
            condition("exposed", "expose", "takes-more"),
            condition("guarding", "guard", "takes-less", "harmful", false),
            condition("shielding", "shield", "shields-allies", "harmful", false, "suspendedBy", "scorched"),
            condition("evasive", "evade", "dodges-more", "harmful", false, "suspendedBy", "pinned"),
            condition("empowered", "power", "deals-more", "harmful", false, "suspendedBy", "chilled"),
            condition("taunting", "taunt", "draws-blows", "harmful", false),
            entry(Element.class, "ice", "condition", "chilled"),
            entry(Element.class, "fire", "condition", "scorched"),
            entry(Element.class, "lightning", "condition", "pinned"));

    private Sample() {}

    public static Condition condition(String id) {
        return CONDITIONS.get(Condition.class, id);
    }

    private static Condition condition(String id, String stem, String modifier, Object... fields) {
        return entry(
                Condition.class, id, joined(new Object[] {"shortName", stem, "modifiers", List.of(modifier)}, fields));
    }

    public static CombatRules combatRules(Content content, Rulebook rulebook, DamageFormula formula) {
        return new CombatRules(
                formula, new Bestiary(content, rulebook, new PatternBehaviour(), GRID), rulebook, content);
    }

    public static Combat combat(Targeting targeting, CombatRules rules) {
        return new Combat(targeting, rules, new MonsterTurns(rules, new PatternBehaviour()));
    }

    /** Takes field names and values in turn. The name is the id unless it is given. */
    public static <T> T entry(Class<T> type, String id, Object... fields) {
        Map<String, Value> values = new LinkedHashMap<>();
        values.put("id", new Value.Chars(id));
        if (Stream.of(type.getRecordComponents())
                .anyMatch(field -> field.getName().equals("name"))) {
            values.put("name", new Value.Chars(id));
        }
        values.putAll(object(fields).byName());
        return Mapper.read(new Value.Fields(values), type, new RpgMode().subtypes());
    }

    public static Value.Fields object(Object... fields) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            values.put((String) fields[i], value(fields[i + 1]));
        }
        return new Value.Fields(values);
    }

    private static Value value(Object plain) {
        if (plain instanceof Value value) {
            return value;
        }
        if (plain instanceof List<?> list) {
            return new Value.Items(list.stream().map(Sample::value).toList());
        }
        if (plain instanceof Boolean flag) {
            return new Value.Flag(flag);
        }
        return plain instanceof Integer number ? new Value.Whole(number) : new Value.Chars((String) plain);
    }

    public static Object[] joined(Object[] usual, Object[] changed) {
        return Stream.concat(Stream.of(usual), Stream.of(changed)).toArray();
    }

    /** Never dodges, unless given agility. */
    public static HeroKind hero(String id, Object... fields) {
        return entry(HeroKind.class, id, joined(new Object[] {"strength", 60, "agility", 0}, fields));
    }

    public static MonsterKind monster(String id, Object... fields) {
        return entry(
                MonsterKind.class,
                id,
                joined(new Object[] {"health", 1000, "minDamage", 100, "maxDamage", 100}, fields));
    }

    public static Spell spell(String id, String element) {
        return entry(
                Spell.class,
                id,
                "cost",
                100,
                "element",
                element,
                "minDamage",
                50,
                "maxDamage",
                50,
                "magicCost",
                80,
                "reduction",
                50,
                "rounds",
                2);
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
                entry(Difficulty.class, "normal"),
                entry(
                        Region.class,
                        "moor",
                        "minLevel",
                        1,
                        "maxLevel",
                        1,
                        "boss",
                        "king",
                        "columns",
                        2,
                        "rows",
                        2,
                        "loops",
                        0),
                WARRIOR,
                entry(Ability.class, "sweep", "effects", List.of(object("type", "damage", "on", "foes"))),
                entry(Perk.class, "mighty", "stats", object("strength", 10)),
                entry(
                        Perk.class,
                        "medic",
                        "when",
                        "victory",
                        "effects",
                        List.of(object("type", "heal", "percent", 100))),
                ANA,
                hero("bo"),
                hero("cy"),
                monster("ogre"),
                monster("king", "unique", true, "health", 300),
                SWORD,
                KNIFE,
                PIKE,
                MAIL,
                SHIELD,
                HAIL,
                spell("ember", "fire"),
                spell("spark", "lightning"),
                entry(Weapon.class, "relic", "cost", 10, "damage", 500, "minLevel", 5),
                entry(Potion.class, "tonic", "cost", 50, "amount", 100, "stats", List.of("health")),
                entry(Potion.class, "elixir", "cost", 50, "amount", 5, "stats", List.of("strength", "agility")));
    }

    /** The scenario {@code trail} has all the rules of the journey, with 10 water and no relics or events of its own. */
    public static Scenario trail(Object... fields) {
        return entry(
                Scenario.class,
                "trail",
                joined(
                        new Object[] {
                            "rulebook",
                            "tactical",
                            "world",
                            "regions",
                            "targeting",
                            "free",
                            "monsters",
                            "patterns",
                            "abilities",
                            true,
                            "perkChoices",
                            2,
                            "lives",
                            3,
                            "collections",
                            List.of("wild"),
                            "sharedBag",
                            true,
                            "freeOrder",
                            true,
                            "relicChoices",
                            2,
                            "skillLevels",
                            List.of(3),
                            "fittingOffers",
                            true,
                            "bestiary",
                            true,
                            "ranks",
                            object("Walker", 0, "Rider", 1000),
                            "road",
                            object("water", 10, "thirst", "chilled", "thirstDamage", 10, "stock", 100)
                        },
                        fields));
    }

    public static Value trigger(String when, Value effect, Object... fields) {
        return object(joined(new Object[] {"when", when, "effects", List.of(effect)}, fields));
    }
}
