package dev.stoa.rpg.market;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.party.Hero;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class MarketTest {
    private final Market market = new Market(List.of(Sample.SWORD, Sample.PIKE, Sample.HAIL), Sample.RULES);

    private static Hero with(int money) {
        return Sample.recruit(Sample.hero("ana").with(HeroKind::money, money).build());
    }

    private static Weapon weapon(String id, int cost, int damage) {
        return a(Weapon.class, id)
                .with(Weapon::cost, cost)
                .with(Weapon::damage, damage)
                .build();
    }

    private static Good advice(Predicate<Good> wanted, Good... stock) {
        Hero hero = with(500);
        PurchaseAdvisor.Advice advice = new PurchaseAdvisor(Sample.content(), wanted)
                .advise(List.of(hero), List.of(hero), new Market(List.of(stock), Sample.RULES));
        return advice == null ? null : advice.good();
    }

    @Test
    void theLastCoinIsEnough() {
        assertThat(market.refusal(with(200), Sample.SWORD)).isNull();
        assertThat(market.refusal(with(199), Sample.SWORD)).isEqualTo("1 gold short");
    }

    @Test
    void aGoodNeedsItsLevel() {
        assertThat(market.refusal(
                        with(200),
                        a(Weapon.class, "relic")
                                .with(Weapon::cost, 1)
                                .with(Weapon::damage, 1)
                                .with(Weapon::minLevel, 2)
                                .build()))
                .isEqualTo("from level 2");
    }

    @Test
    void aSpellIsBoughtOnceAndGearAgain() {
        Hero hero = with(900);
        market.sellTo(hero, Sample.HAIL);
        market.sellTo(hero, Sample.SWORD);

        assertThat(market.refusal(hero, Sample.HAIL)).isEqualTo("already known");
        assertThat(market.refusal(hero, Sample.SWORD)).isNull();
        assertThat(hero.inventory().money()).isEqualTo(600);
    }

    @Test
    void whatIsSoldFromTheHandNoLongerStrikes() {
        Hero hero = with(200);
        market.sellTo(hero, Sample.SWORD);
        assertThat(hero.minDamage()).isEqualTo(100);
        assertThat(hero.inventory().owns(Sample.SWORD)).isTrue();

        market.buyFrom(hero, Sample.SWORD);
        assertThat(hero.minDamage()).isEqualTo(60);
        assertThat(hero.inventory().owns(Sample.SWORD)).isFalse();
        assertThat(hero.inventory().money()).isEqualTo(100);
    }

    @Test
    void theAdviceWeighsGainAgainstTheRootOfThePrice() {
        Weapon cheap = weapon("cheap", 3, 10);
        assertThat(advice(good -> true, cheap, weapon("dear", 15, 19))).isEqualTo(cheap);
        assertThat(advice(good -> true, cheap, weapon("dear", 15, 21)).id()).isEqualTo("dear");
        assertThat(advice(good -> true, cheap, weapon("twin", 3, 10))).isEqualTo(cheap);
    }

    @Test
    void nothingIsAdvisedThatIsUnwantedOrTooDear() {
        assertThat(advice(good -> false, Sample.SWORD)).isNull();
        assertThat(advice(good -> true, weapon("dear", 501, 900))).isNull();
    }
}
