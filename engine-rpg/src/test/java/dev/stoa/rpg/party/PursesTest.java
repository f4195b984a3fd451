package dev.stoa.rpg.party;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.HeroKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class PursesTest {
    private final Hero ana =
            Sample.recruit(Sample.hero("ana").with(HeroKind::money, 30).build());
    private final Hero bo =
            Sample.recruit(Sample.hero("bo").with(HeroKind::money, 12).build());
    private final List<Hero> party = List.of(ana, bo);

    @Test
    void separatePursesStayWithTheirHeroes() {
        Purses.SEPARATE.pool(party);

        assertThat(Purses.SEPARATE.common(party)).isEmpty();
        assertThat(Purses.SEPARATE.own(bo).orElseThrow().money()).isEqualTo(12);
    }

    @Test
    void aSharedPurseHoldsEveryonesGold() {
        Purses.SHARED.pool(party);

        assertThat(Purses.SHARED.own(bo)).isEmpty();
        assertThat(Purses.SHARED.common(party).orElseThrow().money()).isEqualTo(42);
    }

    @Test
    void separatePursesAreToldOfHeroByHero() {
        assertThat(sentences(Purses.SEPARATE))
                .containsExactly(
                        "20 gold each",
                        "20 gold for each hero",
                        "Each hero gains 20 gold and 7 experience.",
                        "Each hero loses 25% of their gold.",
                        "Each hero has a purse of their own.");
    }

    @Test
    void aSharedPurseIsToldOfAsOneSum() {
        assertThat(sentences(Purses.SHARED))
                .containsExactly(
                        "60 gold",
                        "60 gold",
                        "The party gains 60 gold, and each hero 7 experience.",
                        "The party loses 25% of its gold.",
                        "The party has one purse.");
    }

    private static List<String> sentences(Purses purses) {
        return List.of(
                purses.gold(20, 3), purses.treasure(20, 3), purses.reward(20, 3, 7), purses.loss(25), purses.rule());
    }
}
