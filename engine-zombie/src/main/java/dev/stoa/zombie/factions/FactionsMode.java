package dev.stoa.zombie.factions;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Options;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Faction;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.view.ModePictures;
import dev.stoa.zombie.village.Tool;
import java.util.List;

/** Factions as the host sees it. */
public final class FactionsMode implements GameMode {
    private static final String HELP = """
            Three players share a ring of twelve: one has the good, one the bad and one the zombies. You take turns to place four persons \
            each. Everyone attacks only the neighbour at the end of their arrow, and persons of one kind leave each other alone.
            Before each round, each player uses one tool or waits. Whoever acts first in one round acts last in the next. Beside each person \
            stands what the round will do to them, if nobody uses another tool. Point a tool at someone to see that change before you confirm.
            The blows land one after another, clockwise from the top left. Whoever falls does not strike, which spares the next person.
            A lucky blow turns its target in place of hurting it: a zombie's infects, and a good person's makes a zombie good or, more often, \
            bad. Whoever is turned changes sides at once, and keeps their health. You see the luck of the coming round, and no further.
            A player with nobody left is skipped, until a cure or a bite gives them somebody. The last kind left wins. After eight rounds, the \
            most health in all wins. r shows every side's tools.
            The bot greedy is the easy opponent. For a hard one, seat mcts on the setup screen.""";

    @Override
    public ModeInfo info() {
        return ModeInfo.of("factions", "Factions", "The ring for three players: lead the good, the bad or the zombies.")
                .withPicture(ModePictures.FACTIONS)
                .withHelp(HELP)
                .with(Feature.PAYOFFS, Feature.UNDO, Feature.HINTS)
                .addedInRelease(2);
    }

    @Override
    public List<String> seats(Options options) {
        return Contest.SEATS;
    }

    @Override
    public List<ContentType> contentTypes() {
        return List.of(
                ContentType.of("kind", Kind.class),
                ContentType.of("attack", Attack.class),
                ContentType.of("tool", Tool.class),
                ContentType.of("faction", Faction.class));
    }

    @Override
    public List<Flaw> review(Content content) {
        return FactionsReview.flaws(content);
    }

    @Override
    public Module module() {
        return binder -> {
            binder.bind(Rules.class).to(FactionsRules.class);
            binder.bind(Bots.class).toInstance(Bots.of("greedy", new GreedyBot()));
        };
    }
}
