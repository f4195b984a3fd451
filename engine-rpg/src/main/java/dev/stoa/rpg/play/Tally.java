package dev.stoa.rpg.play;

import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;

/** The fights of an adventure so far. */
public record Tally(int fights, int wins, int defeats, int bosses, int rounds) {
    static final Tally NONE = new Tally(0, 0, 0, 0, 0);

    Tally after(Fight fight, boolean boss) {
        int won = fight.won() ? 1 : 0;
        int lost = fight.won() || fight.fled() ? 0 : 1;
        return new Tally(
                fights + 1,
                wins + won,
                defeats + lost,
                bosses + (boss ? won : 0),
                Amounts.clamp((long) rounds + fight.round()));
    }
}
