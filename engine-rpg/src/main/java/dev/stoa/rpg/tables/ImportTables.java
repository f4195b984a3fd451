package dev.stoa.rpg.tables;

import static dev.stoa.api.table.Column.Kind.NUMBER;
import static dev.stoa.api.table.Column.Kind.TEXT;
import static dev.stoa.api.table.Column.Kind.WORDS;

import dev.stoa.api.table.Column;
import dev.stoa.api.table.Row;
import dev.stoa.api.table.TableFormat;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Weapon;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Declares the tables for {@code stoa import}, and turns their rows into entries. */
public final class ImportTables {
    /** A single damage figure becomes a range this many percent to either side. */
    private static final int SPREAD = 20;

    private static final int HEALTH_PER_LEVEL = 100;

    private static final Column NAME = Column.of(TEXT, "name");
    private static final Column COST = Column.of(NUMBER, "cost", "price");
    private static final Column LEVEL = Column.of(
                    NUMBER, "level", "required level", "min level", "minimum level", "lvl")
            .orElse("1");
    private static final Column DAMAGE = Column.of(NUMBER, "damage", "dmg", "attack", "base damage");

    private ImportTables() {}

    public static List<TableFormat> formats() {
        return List.of(
                heroes("warrior"),
                heroes("sorcerer"),
                heroes("paladin"),
                monsters("dragon"),
                monsters("exoskeleton"),
                monsters("spirit"),
                weapons(),
                armors(),
                potions(),
                spells("fire", "fire spell"),
                spells("ice", "ice spell"),
                spells("lightning", "lightning spell", "lighting spell"));
    }

    private static TableFormat heroes(String heroClass) {
        List<Column> columns = List.of(
                NAME,
                Column.of(NUMBER, "magic", "mana", "magic power", "mp"),
                Column.of(NUMBER, "strength", "str"),
                Column.of(NUMBER, "dexterity", "dex"),
                Column.of(NUMBER, "agility", "agi"),
                Column.of(NUMBER, "health", "health power", "hp").onlyUnderHeader("400"),
                Column.of(NUMBER, "money", "starting money", "gold").onlyUnderHeader("800"),
                Column.of(NUMBER, "experience", "starting experience", "exp", "xp")
                        .onlyUnderHeader("0"),
                LEVEL.onlyUnderHeader("1"));
        return TableFormat.of(
                List.of(heroClass),
                columns,
                row -> new HeroKind(
                        row.id(),
                        row.text("name"),
                        "",
                        heroClass,
                        row.number("level"),
                        row.number("health"),
                        row.number("magic"),
                        row.number("strength"),
                        row.number("dexterity"),
                        row.number("agility"),
                        row.number("money"),
                        row.number("experience")));
    }

    private static TableFormat monsters(String family) {
        List<Column> columns = List.of(
                NAME,
                LEVEL,
                DAMAGE,
                Column.of(NUMBER, "defence", "defense").orElse("0"),
                Column.of(NUMBER, "dodge", "dodge chance", "dodge probability", "evasion")
                        .orElse("0"),
                Column.of(NUMBER, "health", "health power", "hp").onlyUnderHeader("0"));
        return TableFormat.of(
                List.of(family),
                columns,
                row -> new MonsterKind(
                        row.id(),
                        row.text("name"),
                        "",
                        Optional.of(family),
                        row.number("level"),
                        health(row),
                        low(row),
                        high(row),
                        row.number("defence"),
                        row.number("dodge"),
                        List.of(),
                        Map.of(),
                        false,
                        100,
                        List.of(),
                        false,
                        Optional.empty(),
                        List.of(),
                        Optional.empty(),
                        List.of()));
    }

    private static int health(Row row) {
        if (row.number("health") != 0) {
            return row.number("health");
        }
        row.note("a monster without health gets " + HEALTH_PER_LEVEL + " for each level");
        return Amounts.clamp((long) HEALTH_PER_LEVEL * row.number("level"));
    }

    private static TableFormat weapons() {
        List<Column> columns = List.of(
                NAME,
                COST,
                LEVEL,
                DAMAGE,
                Column.of(NUMBER, "hands", "required hands", "hands required").orElse("1"));
        return TableFormat.of(
                List.of("weapon", "weaponry"),
                columns,
                row -> new Weapon(
                        row.id(),
                        row.text("name"),
                        "",
                        row.number("cost"),
                        row.number("level"),
                        row.number("damage"),
                        row.number("hands"),
                        0,
                        0,
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        Optional.empty(),
                        Optional.empty()));
    }

    private static TableFormat armors() {
        List<Column> columns = List.of(
                NAME,
                COST,
                LEVEL,
                Column.of(NUMBER, "defence", "defense", "damage reduction", "reduction", "protection"),
                Column.of(NUMBER, "hands", "required hands", "hands required").onlyUnderHeader("0"));
        return TableFormat.of(
                List.of("armor", "armory", "armour", "armoury"),
                columns,
                row -> new Armor(
                        row.id(),
                        row.text("name"),
                        "",
                        row.number("cost"),
                        row.number("level"),
                        row.number("defence"),
                        hands(row),
                        List.of(),
                        List.of(),
                        List.of(),
                        Optional.empty(),
                        Optional.empty()));
    }

    private static int hands(Row row) {
        if (row.number("hands") == 0
                && row.text("name").toLowerCase(Locale.ROOT).endsWith("shield")) {
            row.note("an armor whose name ends in Shield takes one hand");
            return 1;
        }
        return row.number("hands");
    }

    private static TableFormat potions() {
        List<Column> columns = List.of(
                NAME,
                COST,
                LEVEL,
                Column.of(NUMBER, "amount", "attribute increase", "increase"),
                Column.of(
                        WORDS,
                        "stat",
                        "stats",
                        "attribute affected",
                        "attributes affected",
                        "attribute",
                        "attributes"));
        return TableFormat.of(
                List.of("potion"),
                columns,
                row -> new Potion(
                        row.id(),
                        row.text("name"),
                        "",
                        row.number("cost"),
                        row.number("level"),
                        row.number("amount"),
                        StatParser.read(row, "stat"),
                        List.of(),
                        List.of(),
                        Optional.empty()));
    }

    private static TableFormat spells(String element, String... fileNames) {
        List<Column> columns = List.of(
                NAME,
                COST,
                LEVEL,
                DAMAGE,
                Column.of(NUMBER, "magic", "mana", "mana cost", "magic cost", "magic power", "mp"),
                Column.of(NUMBER, "reduction", "reduction percent").orElse("30"),
                Column.of(NUMBER, "rounds", "duration").onlyUnderHeader("3"));
        return TableFormat.of(
                List.of(fileNames),
                columns,
                row -> new Spell(
                        row.id(),
                        row.text("name"),
                        "",
                        row.number("cost"),
                        row.number("level"),
                        element,
                        low(row),
                        high(row),
                        row.number("magic"),
                        row.number("reduction"),
                        row.number("rounds"),
                        false,
                        List.of(),
                        List.of(),
                        Optional.empty()));
    }

    private static int low(Row row) {
        if (row.number("damage") < 0) {
            throw new IllegalArgumentException("The damage cannot be below 0.");
        }
        row.note("damage becomes a range of " + SPREAD + "% to either side");
        return Amounts.percent(row.number("damage"), 100 - SPREAD);
    }

    private static int high(Row row) {
        return Amounts.clamp(2L * row.number("damage") - low(row));
    }
}
