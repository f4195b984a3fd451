package dev.stoa.rpg;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import dev.stoa.api.table.TableFormat;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.adventure.Players;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.TriggerSignal;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.effects.Absorb;
import dev.stoa.rpg.effects.ActAgain;
import dev.stoa.rpg.effects.Burst;
import dev.stoa.rpg.effects.Cleanse;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Dispel;
import dev.stoa.rpg.effects.Drain;
import dev.stoa.rpg.effects.Escape;
import dev.stoa.rpg.effects.Heal;
import dev.stoa.rpg.effects.Refresh;
import dev.stoa.rpg.effects.Refund;
import dev.stoa.rpg.effects.Rob;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.effects.Summon;
import dev.stoa.rpg.formation.FormationAudit;
import dev.stoa.rpg.formation.FormationNerve;
import dev.stoa.rpg.formation.FormationPull;
import dev.stoa.rpg.formation.FormationPush;
import dev.stoa.rpg.formation.FormationRules;
import dev.stoa.rpg.formation.MoveAim;
import dev.stoa.rpg.tables.ImportTables;
import java.util.List;
import java.util.stream.Stream;

/** The service through which Stoa finds the role-playing game. */
public final class RpgMode implements GameMode {
    private static final String HELP = """
            Lead one to three heroes. Buy gear and spells at markets (M), fight monsters, and grow stronger.
            In the journey and the campaign, cross each region and beat its boss (B). Monsters stand on the map and never come back. \
            Wounds carry from fight to fight, and the third lost fight ends the run. In classic, any common tile may \
            hold a fight, each hero faces one monster, and the game goes on until you quit.
            In Vanguard both sides stand in two rows, and monsters mark the places that they will strike. Step out of the way, or push and pull \
            them; h has its rules. It has all that the journey has.

            In the journey each step spends water, so you cannot see everything: t shows what each place risks, pays \
            and costs. Elites and bosses give relics, and those of one theme work best together. The party shares \
            one purse and one bag, and in a fight w lets another hero act first.

            Heroes act first in each round. An attack deals strength plus weapon, less defence. A spell ignores \
            defence and lands higher with more dexterity. Agility dodges blows.
            Ice lowers a monster's damage, fire its defence and lightning its dodge. Outside classic, fire also stops \
            a monster from shielding its allies, and lightning stops it from evading and draining.
            Each monster shows its next move. Guard against the heavy ones.
            The fainted return after a fight with some of their health. A lost fight costs half of everyone's gold. \
            Outside classic, the monsters that beat you keep some of their wounds.
            With several players, each takes the turns, perks, gear and purchases of their own heroes. The leader moves the party, answers \
            events and picks relics, and the lead passes on after each fight. At a market the others shop first. Each has a share of a common \
            purse, and spending more takes everyone's consent.""";

    @Override
    public ModeInfo info() {
        return ModeInfo.of(
                        "rpg",
                        "The Salt Road",
                        "A role-playing game: lead three heroes through markets, monsters and bosses.")
                .with(Feature.SCORES)
                .withPicture(RpgPicture.PICTURE)
                .withHelp(HELP);
    }

    @Override
    public Module module() {
        return new RpgModule();
    }

    @Override
    public List<Option> options(Content content) {
        return RpgOptions.declare(content, Integer.MAX_VALUE);
    }

    @Override
    public List<Option> options(Content content, Profile profile) {
        return RpgOptions.declare(content, PlayerRecord.of(profile).tier());
    }

    @Override
    public List<String> seats(Options options) {
        int players = options.number(RpgOptions.PLAYERS);
        return players == 1 ? List.of() : Players.SEATS.subList(0, players);
    }

    @Override
    public List<ContentType> contentTypes() {
        return List.of(
                ContentType.of("hero", HeroKind.class),
                ContentType.of("class", HeroClass.class),
                ContentType.of("ability", Ability.class),
                ContentType.of("perk", Perk.class),
                ContentType.of("monster", MonsterKind.class),
                ContentType.of("family", Family.class),
                ContentType.of("move", Move.class),
                ContentType.of("weapon", Weapon.class),
                ContentType.of("armor", Armor.class),
                ContentType.of("potion", Potion.class),
                ContentType.of("spell", Spell.class),
                ContentType.of("element", Element.class),
                ContentType.of("condition", Condition.class),
                ContentType.of("region", Region.class),
                ContentType.of("scenario", Scenario.class),
                ContentType.of("rulebook", Rulebook.class),
                ContentType.of("difficulty", Difficulty.class),
                ContentType.of("relic", Relic.class),
                ContentType.of("event", Event.class),
                ContentType.of("boss", Boss.class),
                ContentType.of("phase", SecondPhase.class),
                ContentType.of("hardship", Hardship.class),
                ContentType.of("road-band", RoadBand.class),
                ContentType.of("trigger-signal", TriggerSignal.class),
                ContentType.of("formation-rules", FormationRules.class),
                ContentType.of("formation-aim", MoveAim.class));
    }

    @Override
    public List<Class<? extends Record>> subtypes() {
        return List.of(
                Damage.class,
                Heal.class,
                Refresh.class,
                Drain.class,
                Status.class,
                Cleanse.class,
                Summon.class,
                Burst.class,
                Absorb.class,
                Refund.class,
                Dispel.class,
                ActAgain.class,
                Rob.class,
                Escape.class,
                FormationPush.class,
                FormationPull.class,
                FormationNerve.class);
    }

    @Override
    public List<Flaw> review(Content content) {
        return ContentReview.of(content);
    }

    @Override
    public List<Flaw> audit(Content content) {
        return Stream.of(UselessEffects.in(content), UnmatchedNames.in(content), FormationAudit.of(content))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<TableFormat> tables() {
        return ImportTables.formats();
    }
}
