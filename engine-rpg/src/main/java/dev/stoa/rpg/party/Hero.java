package dev.stoa.rpg.party;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.fighter.Conditions;
import dev.stoa.rpg.fighter.Fighter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A member of the party. */
public final class Hero extends Fighter implements HeroView {
    private final HeroKind kind;
    private final HeroClass heroClass;
    private final Optional<Ability> ability;
    private final Rulebook rules;
    private final Inventory inventory;
    private final List<Perk> perks = new ArrayList<>();
    private List<Ability> skills = List.of();
    private List<Relic> relics = List.of();
    /** Those of the perks and the relics. */
    private List<HeldTrigger> triggers = List.of();

    private int level;
    private int experience;
    private int magic;
    private int maxMagic;
    private int strength;
    private int dexterity;
    private int agility;
    private int perkDefence;

    /** A hero in a snapshot. */
    public record Saved(
            String id,
            HeroStats figures,
            Inventory.Saved inventory,
            List<String> perks,
            List<Conditions.Timed> conditions) {}

    public Hero(HeroKind kind, HeroClass heroClass, Optional<Ability> ability, Rulebook rules) {
        this(kind, heroClass, ability, rules, HeroStats.atStart(kind), new Inventory(kind.money()));
    }

    private Hero(
            HeroKind kind,
            HeroClass heroClass,
            Optional<Ability> ability,
            Rulebook rules,
            HeroStats figures,
            Inventory inventory) {
        super(figures.health(), figures.maxHealth());
        this.kind = kind;
        this.heroClass = heroClass;
        this.ability = ability;
        this.rules = rules;
        this.inventory = inventory;
        level = figures.level();
        experience = figures.experience();
        magic = figures.magic();
        maxMagic = figures.maxMagic();
        strength = figures.strength();
        dexterity = figures.dexterity();
        agility = figures.agility();
    }

    @Override
    public String id() {
        return kind.id();
    }

    @Override
    public String name() {
        return kind.name();
    }

    @Override
    public HeroClass heroClass() {
        return heroClass;
    }

    @Override
    public Optional<Ability> ability() {
        return ability;
    }

    @Override
    public Inventory inventory() {
        return inventory;
    }

    @Override
    public List<Perk> perks() {
        return Collections.unmodifiableList(perks);
    }

    @Override
    public int level() {
        return level;
    }

    @Override
    public int experience() {
        return experience;
    }

    @Override
    public int experienceNeeded() {
        return rules.levelExperience() * level;
    }

    @Override
    public int magic() {
        return magic;
    }

    @Override
    public int maxMagic() {
        return maxMagic;
    }

    @Override
    public int strength() {
        return strength;
    }

    @Override
    public int dexterity() {
        return dexterity + inventory.equipment().dexterity();
    }

    @Override
    public int agility() {
        return agility;
    }

    @Override
    public int minDamage() {
        return strength + inventory.equipment().damage();
    }

    @Override
    public int maxDamage() {
        return minDamage();
    }

    @Override
    public int defence() {
        return perkDefence + inventory.equipment().defence();
    }

    @Override
    public int dodge() {
        return (int) (100L * agility / (agility + rules.evenAgility()));
    }

    @Override
    public int pierce() {
        return inventory.equipment().pierce();
    }

    @Override
    public int accuracy() {
        return inventory.equipment().accuracy();
    }

    @Override
    public List<String> weaponIds() {
        return inventory.equipment().all().stream()
                .filter(Weapon.class::isInstance)
                .map(Gear::id)
                .toList();
    }

    /** Returns the magic that was regained. */
    public int refresh(int amount) {
        int regained = Math.min(amount, maxMagic - magic);
        magic += regained;
        return regained;
    }

    /** Returns the magic that was lost. */
    public int drain(int amount) {
        int lost = Math.min(amount, magic);
        magic -= lost;
        return lost;
    }

    /** Restores percentages of full health and magic. */
    public void recover(int healthPercent, int magicPercent) {
        heal(Amounts.percent(maxHealth(), healthPercent));
        refresh(Amounts.percent(maxMagic, magicPercent));
    }

    /** Changes a stat for good; for health and magic, the maximum. */
    public void raise(Stat stat, int amount) {
        switch (stat) {
            case HEALTH -> raiseMaxHealth(amount);
            case MAGIC -> {
                maxMagic = Amounts.clamp((long) maxMagic + amount);
                magic = Math.min(maxMagic, magic + Math.max(0, amount));
            }
            case STRENGTH -> strength = Amounts.clamp((long) strength + amount);
            case DEXTERITY -> dexterity = Amounts.clamp((long) dexterity + amount);
            case AGILITY -> agility = Amounts.clamp((long) agility + amount);
        }
    }

    public void drink(Potion potion) {
        inventory.remove(potion);
        for (Stat stat : potion.stats()) {
            switch (stat) {
                case HEALTH -> heal(potion.amount());
                case MAGIC -> refresh(potion.amount());
                default -> raise(stat, potion.amount());
            }
        }
    }

    /** Returns the levels that were gained. */
    public int learn(int moreExperience) {
        int before = level;
        experience = Amounts.clamp((long) experience + moreExperience);
        while (experience >= experienceNeeded() && level < Amounts.TOP_LEVEL) {
            experience -= experienceNeeded();
            level++;
            raise(Stat.HEALTH, heroClass.health());
            raise(Stat.MAGIC, heroClass.magic());
            raise(Stat.STRENGTH, heroClass.strength());
            raise(Stat.DEXTERITY, heroClass.dexterity());
            raise(Stat.AGILITY, heroClass.agility());
            recover(rules.levelHeal(), rules.levelHeal());
        }
        return level - before;
    }

    public boolean canTake(Perk perk) {
        return perk.hero().isEmpty()
                && level >= perk.minLevel()
                && (perk.classes().isEmpty() || perk.classes().contains(heroClass.id()))
                && ranksOf(perk) < perk.ranks();
    }

    private int ranksOf(Perk perk) {
        int ranks = 0;
        for (Perk taken : perks) {
            ranks += taken.id().equals(perk.id()) ? 1 : 0;
        }
        return ranks;
    }

    public void take(Perk perk, Content content) {
        keep(perk, content);
        perk.stats().forEach(this::raise);
    }

    private void keep(Perk perk, Content content) {
        perks.add(perk);
        perkDefence = Amounts.clamp((long) perkDefence + perk.defence());
        perk.skill().ifPresent(id -> skills = joined(skills, List.of(content.get(Ability.class, id))));
        carry(relics);
    }

    @Override
    public List<Ability> skills() {
        return skills;
    }

    /** Takes the party's relics, in place of those that it had. */
    public void carry(List<Relic> held) {
        relics = held;
        triggers = joined(HeldTrigger.of(perks), HeldTrigger.of(relics));
    }

    @Override
    public List<HeldTrigger> triggers() {
        return joined(joined(triggers, inventory.equipment().triggers()), super.triggers());
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return second.isEmpty()
                ? first
                : first.isEmpty()
                        ? second
                        : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** A copy for forecasts and advice. */
    private Hero copy() {
        Hero copy = new Hero(kind, heroClass, ability, rules, figures(), inventory.copy());
        copy.perks.addAll(perks);
        copy.perkDefence = perkDefence;
        copy.triggers = triggers;
        copy.conditions().addAll(conditions());
        return copy;
    }

    /** Copies of a party, who share a bag if the party does. */
    public static List<Hero> copiesOf(List<? extends HeroView> party) {
        List<Hero> copies = new ArrayList<>(party.size());
        for (HeroView hero : party) {
            Hero copy = ((Hero) hero).copy();
            if (!hero.inventory().keepsBag()) {
                copy.inventory.share(copies.get(0).inventory);
            }
            copies.add(copy);
        }
        return copies;
    }

    private HeroStats figures() {
        return new HeroStats(level, experience, health(), maxHealth(), magic, maxMagic, strength, dexterity, agility);
    }

    public Saved save(GoodsCatalog catalog) {
        return new Saved(
                id(),
                figures(),
                inventory.save(catalog),
                perks.stream().map(Perk::id).toList(),
                conditions().save());
    }

    /** Returns a hero of this one's kind, as they were saved. */
    Hero restored(Saved saved, Content content, GoodsCatalog catalog) {
        Hero hero = new Hero(
                kind, heroClass, ability, rules, saved.figures(), Inventory.restore(saved.inventory(), catalog));
        saved.perks().forEach(id -> hero.keep(content.get(Perk.class, id), content));
        hero.conditions().restore(saved.conditions(), content);
        return hero;
    }
}
