package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import java.util.Optional;

@Doc("The numbers that a scenario is played by.")
public record Rulebook(
        @Doc("What scenarios call it.") String id,

        @Doc("The highest chance to dodge, in percent.") @Range(min = 0, max = 95) @Default("75")
        int dodgeCap,

        @Doc("The percentage of its raw damage that a hit always deals.") @Range(min = 0, max = 100) @Default("10")
        int leastDamage,

        @Doc("The agility that dodges half of all blows.") @Range(min = 1, max = Amounts.MOST_WRITTEN) @Default("500")
        int evenAgility,

        @Doc("The dexterity that lands spells in the middle of their range.")
        @Range(min = 1, max = Amounts.MOST_WRITTEN)
        @Default("100")
        int evenDexterity,

        @Doc("The percentage of a spell's range that is left to chance.") @Range(min = 0, max = 100) @Default("20")
        int spellSpread,

        @Doc("The health that everyone standing regains after a round.")
        @Range(min = 0, max = Amounts.MOST_WRITTEN)
        @Default("30")
        int healthRegen,

        @Doc("The magic that standing heroes regain after a round.")
        @Range(min = 0, max = Amounts.MOST_WRITTEN)
        @Default("30")
        int magicRegen,

        @Doc("The last round with full regeneration and healing.") @Range(min = 0, max = 100) @Default("6")
        int fadeAfter,

        @Doc("The rounds over which they then fade to nothing.") @Range(min = 1, max = 100) @Default("6")
        int fadeRounds,

        @Doc("Each round past this one costs everyone one percent more of their health.")
        @Range(min = 1, max = 500)
        @Default("50")
        int exhaustAfter,

        @Doc("The percentage of damage that guarding stops; 0 if heroes cannot guard.")
        @Range(min = 0, max = 100)
        @Default("0")
        int guard,

        @Doc("The percentage of their magic that a guarding hero regains.") @Range(min = 0, max = 100) @Default("0")
        int guardMagic,

        @Doc("The condition that guarding gives.") @Ref(Condition.class) @OmitEmpty @Default("guarding")
        String guardCondition,

        @Doc("The chance to flee, in percent; 0 if heroes cannot.") @Range(min = 0, max = 100) @Default("0")
        int flee,

        @Doc("Whether changing gear in a fight takes the turn.") @Default("false")
        boolean gearTakesTurn,

        @Doc("The percentage of their health with which the fainted return.") @Range(min = 1, max = 100) @Default("50")
        int revive,

        @Doc("The percentage of their health that heroes regain after a win.") @Range(min = 0, max = 100) @Default("0")
        int restHealth,

        @Doc("The percentage of their magic that heroes regain after a win.") @Range(min = 0, max = 100) @Default("0")
        int restMagic,

        @Doc("The percentage of their money that a defeat costs each hero.") @Range(min = 0, max = 100) @Default("50")
        int defeatLoss,

        @Doc("What each hero is paid for each level of each monster beaten.")
        @Range(min = 0, max = 10_000)
        @Default("40")
        int money,

        @Doc("The experience for each level of each monster beaten.") @Range(min = 0, max = 10_000) @Default("20")
        int experience,

        @Doc("The next level takes this times the present one.") @Range(min = 1, max = 10_000) @Default("140")
        int levelExperience,

        @Doc("The percentage of health and magic that a level-up restores.") @Range(min = 0, max = 100) @Default("100")
        int levelHeal,

        @Doc("The percentage of its first-level figures that a scaled monster gains at each level.")
        @Range(min = 0, max = 1000)
        @Default("25")
        int monsterGrowth,

        @Doc("The percentage of its cost that a market pays for a good.") @Range(min = 0, max = 100) @Default("50")
        int resale,

        @Doc("The percentage of a grid that is blocked.") @Range(min = 0, max = 50) @Default("15")
        int blockedTiles,

        @Doc("The percentage of a grid that is markets.") @Range(min = 0, max = 50) @Default("30")
        int marketTiles,

        @Doc("The chance of a fight on a grid's common tile, in percent.") @Range(min = 0, max = 100) @Default("50")
        int ambush,

        @Doc("What a chest pays each hero for each level of its place.") @Range(min = 0, max = 10_000) @Default("50")
        int chestMoney,

        @Doc("The chance that a chest is trapped, in percent.") @Range(min = 0, max = 100) @Default("35")
        int trapChance,

        @Doc("The percentage of their present health that a trap costs each hero.")
        @Range(min = 0, max = 99)
        @Default("25")
        int trapDamage,

        @Doc("The percentage of health and magic that resting at a shrine restores.")
        @Range(min = 0, max = 100)
        @Default("100")
        int shrineHeal,

        @Doc("The percentage of their present health that an offering costs each hero.")
        @Range(min = 0, max = 99)
        @Default("30")
        int offeringCost,

        @Doc("The strength, dexterity and agility that an offering gives each hero.")
        @Range(min = 0, max = 10_000)
        @Default("8")
        int offeringGift,

        @Doc("The score for each fight won.") @Range(min = 0, max = 10_000) @Default("100")
        int scorePerWin,

        @Doc("The further score for each boss.") @Range(min = 0, max = 10_000) @Default("1000")
        int scorePerBoss,

        @Doc("The score for each life left at a victory.") @Range(min = 0, max = 10_000) @Default("500")
        int scorePerLife,

        @Doc("Whether those who stood are raised to the health of the fainted too, so that fainting never pays.")
        @OmitEmpty
        @Default("false")
        boolean reviveAll,

        @Doc("The score for each relic held.") @Range(min = 0, max = 10_000) @OmitEmpty @Default("0")
        int scorePerRelic,

        @Doc("The score for each event met.") @Range(min = 0, max = 10_000) @OmitEmpty @Default("0")
        int scorePerEvent,

        @Doc(
                "The least percentage of their health with which monsters that win come back; that of heroes if it is not given.")
        @Range(min = 1, max = 100)
        Optional<Integer> monsterRevive,

        @Doc("The percentage of what poison and its like take that a unique monster loses.")
        @Range(min = 0, max = 100)
        @OmitEmpty
        @Default("100")
        int bossWear)
        implements Entry {
    public int winnersHealth() {
        return monsterRevive.orElse(revive);
    }
}
