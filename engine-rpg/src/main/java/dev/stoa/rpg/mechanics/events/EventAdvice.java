package dev.stoa.rpg.mechanics.events;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.bot.BotProfile;
import dev.stoa.rpg.bot.DecisionAdvice;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.mechanics.consequences.ConsequenceAdvice;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** Picks the answer that would make the party strongest, on average. */
record EventAdvice(Events events) implements DecisionAdvice {
    @Inject
    EventAdvice {}

    @Override
    public Command decide(AdventureView game, BotProfile profile) {
        List<Command> answers = events.decisions(game);
        List<Event.Choice> choices = events.present(game).choices();
        return answers.stream()
                .filter(Command::allowed)
                .max(Comparator.comparingDouble(
                        answer -> rate(choices.get(answers.indexOf(answer)), new ConsequenceAdvice(game))))
                .orElseThrow();
    }

    private static double rate(Event.Choice choice, ConsequenceAdvice worth) {
        return (choice.chance() * worth.of(choice.result()) + (100 - choice.chance()) * worth.of(choice.otherwise()))
                / 100;
    }
}
