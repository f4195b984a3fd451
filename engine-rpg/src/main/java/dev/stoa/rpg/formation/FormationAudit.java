package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.spi.AbilityEntry;
import dev.stoa.rpg.spi.ConditionEntry;
import dev.stoa.rpg.spi.MoveEntry;
import dev.stoa.rpg.spi.WeaponEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds the ids in a formation's entries that match nothing. They are no errors, since a pack may remove a move that an entry names. */
public final class FormationAudit {
    private FormationAudit() {}

    public static List<Flaw> of(Content content) {
        List<Flaw> notes = new ArrayList<>();
        content.all(MoveAim.class)
                .forEach(aim -> notes.addAll(unmatched(aim, "move", aim.moves(), content.all(MoveEntry.class))));
        for (FormationRules rules : content.all(FormationRules.class)) {
            notes.addAll(unmatched(rules, "weapon", rules.bows().keySet(), content.all(WeaponEntry.class)));
            notes.addAll(unmatched(rules, "ability", rules.skills().keySet(), content.all(AbilityEntry.class)));
            notes.addAll(unmatched(
                    rules,
                    "condition",
                    rules.shaken().map(FormationRules.Shaken::condition).stream()
                            .toList(),
                    content.all(ConditionEntry.class)));
            if (!rules.id().equals(Formation.ID)) {
                notes.add(Flaw.note(rules, "Only the rules with the id '" + Formation.ID + "' count; patch those."));
            }
        }
        return notes;
    }

    private static List<Flaw> unmatched(
            Entry owner, String noun, Collection<String> ids, List<? extends Entry> entries) {
        List<String> known = entries.stream().map(Entry::id).toList();
        return ids.stream()
                .filter(id -> !known.contains(id))
                .map(id -> Flaw.note(
                        owner,
                        "There is no " + noun + " '" + id + "'"
                                + Spelling.guess(id, known).orElse(".")))
                .toList();
    }
}
