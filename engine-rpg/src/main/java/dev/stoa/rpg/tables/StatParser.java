package dev.stoa.rpg.tables;

import dev.stoa.api.table.Row;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Stat;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the stats that a potion's row names, such as {@code magicPower} or {@code All Health/Mana}. */
final class StatParser {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s/,;+&|_-]+");
    private static final List<String> KNOWN =
            List.of("health", "magicPower", "strength", "dexterity", "agility", "all");

    private StatParser() {}

    /** The word "all" means every stat, unless the row goes on to list them. */
    static List<Stat> read(Row row, String column) {
        Set<Stat> stats = EnumSet.noneOf(Stat.class);
        boolean all = false;
        for (String word : BETWEEN_WORDS
                .splitAsStream(row.text(column).toLowerCase(Locale.ROOT))
                .toList()) {
            switch (word) {
                case "health", "healthpower", "hp" -> stats.add(Stat.HEALTH);
                case "magic", "magicpower", "mana", "mp" -> stats.add(Stat.MAGIC);
                case "strength" -> stats.add(Stat.STRENGTH);
                case "dexterity" -> stats.add(Stat.DEXTERITY);
                case "agility" -> stats.add(Stat.AGILITY);
                case "all" -> all = true;
                case "defence", "defense" -> row.note("heroes have no defence stat, so potions leave it out");
                case "", "and", "power" -> {}
                default ->
                    throw new IllegalArgumentException("There is no stat '" + word + "'" + Spelling.hint(word, KNOWN));
            }
        }
        if (stats.isEmpty() && !all) {
            throw new IllegalArgumentException("The potion names no stat that heroes have" + Spelling.hint("", KNOWN));
        }
        return stats.isEmpty() ? List.of(Stat.values()) : List.copyOf(stats);
    }
}
