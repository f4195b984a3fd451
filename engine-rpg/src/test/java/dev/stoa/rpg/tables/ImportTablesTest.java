package dev.stoa.rpg.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Entry;
import dev.stoa.api.table.Row;
import dev.stoa.api.table.TableFormat;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTablesTest {
    private static Entry read(String file, Map<String, String> cells) {
        TableFormat format = ImportTables.formats().stream()
                .filter(candidate -> candidate.fileNames().contains(file))
                .findFirst()
                .orElseThrow();
        Map<String, String> all = new HashMap<>(cells);
        format.columns()
                .forEach(column ->
                        all.putIfAbsent(column.name(), column.fallback().orElse("1")));
        Row row = mock(Row.class);
        when(row.id()).thenReturn("mine-thing");
        when(row.text(anyString())).thenAnswer(call -> all.get(call.<String>getArgument(0)));
        when(row.number(anyString())).thenAnswer(call -> Integer.parseInt(all.get(call.<String>getArgument(0))));
        return format.read(row);
    }

    @Test
    void aMonsterGetsARangeAroundItsDamageAndHealthByLevel() {
        MonsterKind monster = (MonsterKind) read("spirit", Map.of("level", "3", "damage", "50", "dodge", "99"));

        assertThat(List.of(monster.minDamage(), monster.maxDamage(), monster.health(), monster.dodge()))
                .containsExactly(40, 60, 300, 99);
        assertThat(monster.family()).contains("spirit");
    }

    @Test
    void theFileGivesTheClassOrTheElement() {
        assertThat(((HeroKind) read("paladin", Map.of())).heroClass()).isEqualTo("paladin");
        assertThat(((Spell) read("lighting spell", Map.of())).element()).isEqualTo("lightning");
    }

    @Test
    void aShieldTakesAHand() {
        assertThat(((Armor) read("armory", Map.of("name", "Reed Shield"))).hands())
                .isEqualTo(1);
        assertThat(((Armor) read("armory", Map.of("name", "Reed Hat"))).hands()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "magicPower, [MAGIC]",
        "all, '[HEALTH, MAGIC, STRENGTH, DEXTERITY, AGILITY]'",
        "All Health/Mana/Defense, '[HEALTH, MAGIC]'"
    })
    void readsThePotionsStats(String cell, String stats) {
        assertThat(((Potion) read("potion", Map.of("stat", cell))).stats()).hasToString(stats);
    }

    @Test
    void refusesAStatThatItDoesNotKnow() {
        assertThatThrownBy(() -> read("potion", Map.of("stat", "strenght")))
                .hasMessage("There is no stat 'strenght'; did you mean 'strength'?");
    }
}
