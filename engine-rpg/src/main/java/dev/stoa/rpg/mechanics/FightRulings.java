package dev.stoa.rpg.mechanics;

import dev.stoa.api.view.View;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightDisplay;
import dev.stoa.rpg.spi.FightMechanic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the {@link FightMechanic}s of one fight say, taken together. The first refusal, cost or drawing holds. */
public final class FightRulings {
    private static final FightRulings NONE = new FightRulings(List.of());
    private final List<Ruler<?>> rulers;

    private record Ruler<S extends Record>(FightMechanic<S> mechanic, MechanicSlot<S> slot) {
        Optional<String> refusal(ActionView action, Battle battle) {
            return mechanic.refusal(slot.state(), action, battle);
        }

        List<? extends Combatant> targets(
                ActionView action, Effect effect, List<? extends Combatant> usual, Battle battle) {
            return mechanic.targets(slot.state(), action, effect, usual, battle);
        }

        Optional<String> costLabel(String ability) {
            return mechanic.costLabel(slot.state(), ability);
        }

        boolean hasUnlimitedUses(String ability) {
            return mechanic.hasUnlimitedUses(slot.state(), ability);
        }

        Optional<String> describe(FightMechanic.Topic topic, String id) {
            return mechanic.describe(slot.state(), topic, id);
        }

        double worth(ActionView action, Appraisal appraisal, Battle battle) {
            return mechanic.worth(slot.state(), action, appraisal, battle);
        }

        Optional<View> draw(FightDisplay display) {
            return mechanic.draw(slot.state(), display);
        }
    }

    private FightRulings(List<Ruler<?>> rulers) {
        this.rulers = rulers;
    }

    public static FightRulings of(List<MechanicSlot<?>> slots) {
        if (slots.isEmpty()) {
            return NONE;
        }
        List<Ruler<?>> rulers = new ArrayList<>(slots.size());
        slots.forEach(slot -> addIfRuling(slot, rulers));
        return new FightRulings(rulers);
    }

    private static <S extends Record> void addIfRuling(MechanicSlot<S> slot, List<Ruler<?>> rulers) {
        if (slot.mechanic() instanceof FightMechanic<S> mechanic) {
            rulers.add(new Ruler<>(mechanic, slot));
        }
    }

    /** Whether the fight is played by the game's own rules alone. */
    public boolean isEmpty() {
        return rulers.isEmpty();
    }

    public Optional<String> refusal(ActionView action, Battle battle) {
        return first(ruler -> ruler.refusal(action, battle));
    }

    public List<? extends Combatant> targets(
            ActionView action, Effect effect, List<? extends Combatant> usual, Battle battle) {
        List<? extends Combatant> reached = usual;
        for (Ruler<?> ruler : rulers) {
            reached = ruler.targets(action, effect, reached, battle);
        }
        return reached;
    }

    public Optional<String> costLabel(String ability) {
        return first(ruler -> ruler.costLabel(ability));
    }

    public boolean hasUnlimitedUses(String ability) {
        for (Ruler<?> ruler : rulers) {
            if (ruler.hasUnlimitedUses(ability)) {
                return true;
            }
        }
        return false;
    }

    /** What they say of a kind of action. */
    public Optional<String> describe(FightMechanic.Topic topic, String id) {
        return first(ruler -> ruler.describe(topic, id));
    }

    /** The same to follow a rule, after a semicolon; empty if they say nothing. */
    public String remark(FightMechanic.Topic topic, String id) {
        return describe(topic, id).map(words -> "; " + words).orElse("");
    }

    public double worth(ActionView action, Appraisal appraisal, Battle battle) {
        double sum = 0;
        for (Ruler<?> ruler : rulers) {
            sum += ruler.worth(action, appraisal, battle);
        }
        return sum;
    }

    public Optional<View> draw(FightDisplay display) {
        return first(ruler -> ruler.draw(display));
    }

    private <T> Optional<T> first(Function<Ruler<?>, Optional<T>> question) {
        for (int i = 0; i < rulers.size(); i++) {
            Optional<T> answer = question.apply(rulers.get(i));
            if (answer.isPresent()) {
                return answer;
            }
        }
        return Optional.empty();
    }
}
