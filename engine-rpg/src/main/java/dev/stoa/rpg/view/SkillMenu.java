package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.FightAction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The items of a fight's menu for abilities and for the actions of mechanics. Each is played on a copy of the fight. Where mechanics rule the
 * fight, it also shows what the monsters' moves would then do, in words and as a preview of the scene.
 */
record SkillMenu(AdventureView game, FightCommands commands, Outlook.Factory outlooks) {
    /** As many as a scenario can have skill levels. */
    private static final String SKILL_KEYS = "zxyu";

    List<MenuItem> items(List<MechanicCommands.Offered<FightAction<?>>> added) {
        HeroView hero = game.fight().hero();
        List<MenuItem> items = new ArrayList<>();
        FreeKeys keys = ActiveScreens.keysBeside(ActiveScreens.FIGHT_KEYS
                + SKILL_KEYS.substring(
                        0,
                        Math.min(
                                SKILL_KEYS.length(),
                                game.scenario().skillLevels().size() + 1)));
        added.stream()
                .collect(Collectors.groupingBy(
                        offered -> offered.action().group(), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, offers) -> {
                    if (name.isEmpty()) {
                        offers.forEach(offered -> items.add(ActiveScreens.keyed(
                                priced(action(offered), offered.action().costLabel()), offered.action(), keys)));
                    } else {
                        MenuItem group = group(name, offers);
                        items.add(keys.takeFor(name).map(group::withKey).orElse(group));
                    }
                });
        hero.ability().ifPresent(ability -> items.add(ability(ability).withKey('s')));
        for (int i = 0; i < hero.skills().size(); i++) {
            MenuItem skill = ability(hero.skills().get(i));
            items.add(i < SKILL_KEYS.length() ? skill.withKey(SKILL_KEYS.charAt(i)) : skill);
        }
        return items;
    }

    private MenuItem group(String name, List<MechanicCommands.Offered<FightAction<?>>> offers) {
        FreeKeys keys = new FreeKeys("");
        List<MenuItem> items = offers.stream()
                .map(offered -> ActiveScreens.keyed(action(offered), offered.action(), keys))
                .toList();
        return priced(
                TargetMenu.group(
                        name,
                        items,
                        offers.stream().map(MechanicCommands.Offered::command).toList()),
                offers.get(0).action().costLabel());
    }

    private static MenuItem priced(MenuItem item, String price) {
        return price.isEmpty() || item.disabledReason().isPresent() ? item : item.withNote(Text.of(price, Style.INFO));
    }

    private MenuItem action(MechanicCommands.Offered<FightAction<?>> offered) {
        MenuItem item = MenuItems.item(offered.action().label(), offered.command());
        Text rule = Text.of(offered.action().detail());
        if (!offered.command().allowed()) {
            return item.withDetail(rule);
        }
        Outlook outlook = outlooks.of(
                MechanicCommands.forecast(game, game.fight(), offered.command().id()));
        return outlook.addPreview(item).withNote(outlook.note()).withDetail(detail(outlook, rule));
    }

    private MenuItem ability(Ability ability) {
        FightView fight = game.fight();
        int left = fight.memory().usesLeft(fight.hero(), ability);
        List<TargetMenu.Choice> choices = fight.targets(ability).stream()
                .map(target -> use(ability, target))
                .toList();
        MenuItem item = TargetMenu.of(ability.name(), fight, choices);
        return fight.rulings()
                .costLabel(ability.id())
                .map(price -> priced(
                        item,
                        choices.stream().anyMatch(choice -> choice.command().allowed()) ? price : ""))
                .orElseGet(() -> item.withNote(MenuItems.note(left > 0 ? left + " left" : "")));
    }

    /** A line for each one whom it reaches, and the rule itself if it does more than strike. */
    private TargetMenu.Choice use(Ability ability, int target) {
        Command command = commands.use(game.fight(), ability, target);
        Text rule = MenuItems.note(RulesText.capital(SkillText.in(game).of(ability)));
        if (!command.allowed()) {
            return new TargetMenu.Choice(target, command, Text.EMPTY, rule, Optional.empty());
        }
        Outlook outlook = outlooks.of(Forecast.ofAbility(game.setup().combat(), game.fight(), ability, target));
        List<Forecast.Step> steps = ActionPreview.direct(outlook.forecast());
        Optional<Blow> odds =
                steps.stream().flatMap(step -> step.blow().stream()).findFirst();
        return new TargetMenu.Choice(
                target,
                command,
                TargetMenu.note(odds, outlook.note()),
                detail(outlook, steps.stream().allMatch(step -> step.blow().isPresent()) ? Text.EMPTY : rule),
                Optional.of(outlook));
    }

    private static Text detail(Outlook outlook, Text rule) {
        return MenuItems.lines(outlook.lines(), ActionPreview.of(outlook.forecast()), rule);
    }
}
