package dev.stoa.rpg.view;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.stoa.api.content.Entry;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.combat.StandardDamageFormula;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.game.RpgGame;
import dev.stoa.rpg.world.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShownOddsTest {
    private static final int SAMPLES = 3000;
    private static final Pattern ODDS = Pattern.compile("(\\d+)% to hit, (\\d+)-?(\\d*) damage");

    @ParameterizedTest
    @ValueSource(strings = {"attack:1", "cast:hail:1"})
    void theOddsOnTheScreenAreTheOddsInPlay(String action) {
        Entry[] changes = {
            Sample.monster("ogre")
                    .with(MonsterKind::dodge, 35)
                    .with(MonsterKind::defence, 15)
                    .build(),
            Sample.monster("crab")
                    .with(MonsterKind::traits, Map.of("shielding", 40))
                    .build(),
            a(Spell.class, "hail")
                    .with(Spell::cost, 1)
                    .with(Spell::element, "ice")
                    .with(Spell::minDamage, 50)
                    .with(Spell::maxDamage, 250)
                    .build()
        };
        Game game = Playtable.campaign("ana+bo", changes)
                .play("buy:ana:hail")
                .stepOn(Site.Kind.MONSTERS, "ogre", "crab")
                .game;
        Matcher shown = ODDS.matcher(detail(game.view().menu().orElseThrow().items(), action)
                .findFirst()
                .orElseThrow());
        assertThat(shown.find()).isTrue();
        Rules rules = WiredMode.of(new RpgMode(), Sample.content().with(changes), Map.of("scenario", "campaign"))
                .rules();
        Snapshot before = game.snapshot();

        List<Integer> hits = new ArrayList<>();
        for (int seed = 0; seed < SAMPLES; seed++) {
            RpgGame sample = (RpgGame) rules.restore(before, Dice.seeded(seed));
            sample.apply(action, Log.silent());
            hits.add(sample.adventure().fight().monsters().get(0).wounds());
        }
        hits.removeIf(damage -> damage == 0);

        assertThat(100.0 * hits.size() / SAMPLES).isCloseTo(Integer.parseInt(shown.group(1)), within(3.0));
        assertThat(Collections.min(hits)).hasToString(shown.group(2));
        assertThat(Collections.max(hits)).hasToString(shown.group(shown.group(3).isEmpty() ? 2 : 3));
    }

    private static Stream<String> detail(List<MenuItem> items, String action) {
        return items.stream()
                .flatMap(item -> item.actionId().equals(Optional.of(action))
                        ? Stream.of(((Text) item.detail().orElseThrow()).plain())
                        : detail(item.children(), action));
    }

    @Test
    void anIntentFollowsWhatTheHeroesDo() {
        Playtable table = Playtable.campaign(
                        "ana+bo",
                        Sample.monster("ogre").with(MonsterKind::minDamage, 80).build())
                .stepOn(Site.Kind.MONSTERS, "ogre");
        assertThat(intents(table).of(0).get(0).plain()).isEqualTo("next: Attack on ana, 80-100");

        assertThat(intents(table.play("guard")).of(0).get(0).plain()).isEqualTo("next: Attack on ana, 24-30");
        assertThat(table.play("attack:1").ana().wounds()).isEqualTo(24);
    }

    private static MonsterIntents intents(Playtable table) {
        return new MonsterIntents(
                table.adventure.fight(),
                Sample.combatRules(
                        Sample.content()
                                .with(Sample.monster("ogre")
                                        .with(MonsterKind::minDamage, 80)
                                        .build()),
                        Sample.RULES,
                        new StandardDamageFormula(Sample.RULES)));
    }
}
