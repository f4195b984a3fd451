package dev.stoa.rpg.adventure;

import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;

/** The fights of an adventure so far. */
public record FightStatistics(int fights, int wins, int defeats, int bosses, int rounds) {
    static final FightStatistics NONE = new FightStatistics(0, 0, 0, 0, 0);

    FightStatistics after(Fight fight, boolean boss) {
        int won = fight.won() ? 1 : 0;
        int lost = fight.won() || fight.fled() ? 0 : 1;
        return new FightStatistics(
                fights + 1,
                wins + won,
                defeats + lost,
                bosses + (boss ? won : 0),
                Amounts.clamp((long) rounds + fight.round()));
    }
}
