package dev.stoa.rpg.party;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.fighter.Conditions;
import dev.stoa.rpg.fighter.Fighter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A member of the party. */
public final class Hero extends Fighter implements HeroView {
    private final HeroKind kind;
    private final HeroClass heroClass;
    private final Optional<Ability> ability;
    private final Rulebook rules;
    private final Inventory inventory;
    private final List<Perk> perks = new ArrayList<>();
    private final List<Ability> skills = new ArrayList<>();
    private List<Relic> relics = List.of();
    private int level;
    private int experience;
    private int magic;
    private int maxMagic;
    private int strength;
    private int dexterity;
    private int agility;
    private int perkDefence;

    /** A hero's figures, with all that levels, potions and perks have added. */
    public record Stats(
            @Range(min = 1, max = Amounts.TOP_LEVEL) int level,
            int experience,
            int health,
            int maxHealth,
            int magic,
            int maxMagic,
            int strength,
            int dexterity,
            @Range(min = 0) int agility) {}

    /** A hero in a snapshot. */
    public record Saved(
            String id,
            Stats figures,
            Inventory.Saved inventory,
            List<String> perks,
            List<Conditions.Timed> conditions) {}

    public Hero(HeroKind kind, HeroClass heroClass, Optional<Ability> ability, Rulebook rules) {
        this(kind, heroClass, ability, rules, startOf(kind), new Inventory(kind.money()));
    }

    private Hero(
            HeroKind kind,
            HeroClass heroClass,
            Optional<Ability> ability,
            Rulebook rules,
            Stats figures,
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

    private static Stats startOf(HeroKind kind) {
        return new Stats(
                kind.level(),
                kind.experience(),
                kind.health(),
                kind.health(),
                kind.magic(),
                kind.magic(),
                kind.strength(),
                kind.dexterity(),
                kind.agility());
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
        return level >= perk.minLevel()
                && (perk.classes().isEmpty() || perk.classes().contains(heroClass.id()))
                && Collections.frequency(perks, perk) < perk.ranks();
    }

    public void take(Perk perk) {
        keep(perk);
        perk.stats().forEach(this::raise);
    }

    private void keep(Perk perk) {
        perks.add(perk);
        perkDefence = Amounts.clamp((long) perkDefence + perk.defence());
    }

    @Override
    public List<Ability> skills() {
        return Collections.unmodifiableList(skills);
    }

    public void learnSkill(Ability skill) {
        skills.add(skill);
    }

    /** Takes a view of the party's relics, which may grow. */
    public void carry(List<Relic> held) {
        relics = held;
    }

    @Override
    public void forEachTriggerSource(Consumer<TriggerSource> action) {
        perks.forEach(action);
        relics.forEach(action);
        inventory.equipment().all().forEach(action);
        super.forEachTriggerSource(action);
    }

    /** A double to try things on. */
    private Hero copy() {
        Hero copy = new Hero(kind, heroClass, ability, rules, figures(), inventory.copy());
        perks.forEach(copy::keep);
        copy.relics = relics;
        copy.conditions().addAll(conditions());
        return copy;
    }

    /** Doubles of a party, who share a bag if the party does. */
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

    private Stats figures() {
        return new Stats(level, experience, health(), maxHealth(), magic, maxMagic, strength, dexterity, agility);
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
        saved.perks().forEach(id -> hero.keep(content.get(Perk.class, id)));
        hero.perks.forEach(perk -> perk.skill().ifPresent(id -> hero.learnSkill(content.get(Ability.class, id))));
        hero.conditions().restore(saved.conditions(), content);
        return hero;
    }
}
