package dev.stoa.api.contract;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Options;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two seats play cards from hidden hands and draw, or name a number, and can be given one fault at a time. */
record CardsMode(Fault fault) implements GameMode, Rules {
    enum Fault {
        NONE,
        VIEW_SHOWS_A_HAND,
        PUBLIC_VIEW_SHOWS_A_HAND,
        TITLE_SHOWS_THE_PILE,
        ACTIONS_SHOW_THE_PILE,
        SAMPLE_SHOWS_THE_PILE,
        METRIC_SHOWS_A_HAND,
        OBSERVATION_SHOWS_A_HAND,
        EVALUATES_ONE_SEAT,
        IMAGINES_NOTHING,
        IMAGINE_KEEPS_A_HAND,
        IMAGINE_KEEPS_THE_PILE,
        IMAGINE_KEEPS_A_HAND_LATER,
        IMAGINE_KEEPS_THE_BID,
        IMAGINE_DOES_NOT_SORT,
        IMAGINE_CHANGES_OWN_HAND,
        UNDECLARED_SECRETS,
        UNDECLARED_PAYOFFS,
        NO_PAYOFFS,
        ONE_PAYOFF,
        STRAY_SEAT,
        STRAY_AUDIENCE,
        OFF_THE_BOARD,
        ID_READS_AS_TEXT,
        BAD_SAMPLE,
        TEXT_THROWS,
        REFUSES_TOO_LATE,
        COPY_IS_THE_GAME,
        IMPURE_PROFILE
    }

    /** The first three cards are the first seat's, the next three the second's, and the rest the pile. */
    record Deal(List<Integer> cards, int turn, String bid) {}

    record Count(long games) {}

    @Override
    public ModeInfo info() {
        ModeInfo info = ModeInfo.of("cards", "Cards", "Play and draw.");
        return fault == Fault.UNDECLARED_SECRETS
                ? info.with(Feature.PAYOFFS)
                : fault == Fault.UNDECLARED_PAYOFFS
                        ? info.with(Feature.SECRETS)
                        : info.with(Feature.SECRETS, Feature.PAYOFFS);
    }

    @Override
    public OptionalDouble evaluate(Game game, int seat) {
        return fault == Fault.EVALUATES_ONE_SEAT && seat > 0 ? OptionalDouble.empty() : OptionalDouble.of(1);
    }

    @Override
    public List<String> seats(Options options) {
        return List.of("north", "south");
    }

    @Override
    public Module module() {
        return binder -> binder.bind(Rules.class).toInstance(this);
    }

    @Override
    public Game start(Dice dice) {
        return new Hands(
                fault, new Deal(dice.shuffled(IntStream.range(0, 20).boxed().toList()), 0, ""));
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new Hands(fault, saved.as(1, Deal.class));
    }

    @Override
    public Game copy(Game game, Dice dice) {
        return fault == Fault.COPY_IS_THE_GAME ? game : Rules.super.copy(game, dice);
    }

    @Override
    public Game imagine(Game game, int seat, Dice dice) {
        Deal real = ((Hands) game).deal;
        List<Integer> places = IntStream.range(0, real.cards().size())
                .filter(place -> redraws(place, seat, real))
                .boxed()
                .toList();
        Stream<Integer> unseen = places.stream().map(real.cards()::get);
        List<Integer> drawn = dice.shuffled((fault == Fault.IMAGINE_DOES_NOT_SORT ? unseen : unseen.sorted()).toList());
        List<Integer> cards = new ArrayList<>(real.cards());
        IntStream.range(0, places.size()).forEach(i -> cards.set(places.get(i), drawn.get(i)));
        boolean knowsBid = seat == 0 || real.bid().isEmpty() || fault == Fault.IMAGINE_KEEPS_THE_BID;
        return new Hands(fault, new Deal(cards, real.turn(), knowsBid ? real.bid() : "" + dice.below(3)));
    }

    private boolean redraws(int place, int seat, Deal deal) {
        boolean inPile = place >= 6;
        boolean unseen = inPile || place / 3 != seat;
        return switch (fault) {
            case IMAGINES_NOTHING -> false;
            case IMAGINE_KEEPS_A_HAND -> inPile;
            case IMAGINE_KEEPS_THE_PILE -> unseen && !inPile;
            case IMAGINE_KEEPS_A_HAND_LATER -> deal.turn() < 4 ? unseen : inPile;
            case IMAGINE_CHANGES_OWN_HAND -> true;
            default -> unseen;
        };
    }

    @Override
    public Profile nextProfile(Profile profile, Game finished, List<Integer> people) {
        return Profile.of(1, new Count(fault == Fault.IMPURE_PROFILE ? System.identityHashCode(finished) : 1));
    }

    private static final class Hands implements Game {
        private final Fault fault;
        private Deal deal;

        Hands(Fault fault, Deal deal) {
            this.fault = fault;
            this.deal = deal;
        }

        private List<Integer> hand(int seat) {
            return deal.cards().subList(3 * seat, 3 * seat + 3);
        }

        private String pileIf(Fault leak) {
            return fault == leak ? "" + deal.cards().get(6) : "";
        }

        @Override
        public int seatToMove() {
            return fault == Fault.STRAY_SEAT ? 2 : deal.turn() % 2;
        }

        @Override
        public List<Action> actions() {
            if (deal.turn() == 0) {
                String sample = fault == Fault.BAD_SAMPLE ? "x" : "2" + pileIf(Fault.SAMPLE_SHOWS_THE_PILE);
                Action bid = Action.of("bid", "Bid").typing("How many?", 3, List.of("0", "1", sample));
                return fault == Fault.ID_READS_AS_TEXT ? List.of(bid, Action.of("bid:none", "Pass")) : List.of(bid);
            }
            return IntStream.range(0, 3)
                    .mapToObj(i -> Action.of("play:" + i, "Play" + pileIf(Fault.ACTIONS_SHOW_THE_PILE))
                            .at(new Cell(i, fault == Fault.OFF_THE_BOARD ? 1 : 0)))
                    .toList();
        }

        @Override
        public void apply(String actionId, Log log) {
            Action action = Action.require(actions(), actionId);
            if (action.input().isPresent()) {
                bid(action.typedText());
                return;
            }
            int seat = seatToMove();
            List<Integer> cards = new ArrayList<>(deal.cards());
            int drawn = cards.remove(6);
            int played = cards.set(3 * seat + action.cell().orElseThrow().column(), drawn);
            log.say(() -> "Played " + played);
            log.to(fault == Fault.STRAY_AUDIENCE ? 2 : seat).say(() -> "Drew " + drawn);
            deal = new Deal(cards, deal.turn() + 1, deal.bid());
        }

        private void bid(String text) {
            Deal before = deal;
            deal = new Deal(deal.cards(), 1, fault == Fault.TEXT_THROWS ? "" + Integer.parseInt(text) : text);
            if (!text.matches("[0-9]+")) {
                deal = fault == Fault.REFUSES_TOO_LATE ? deal : before;
                throw new RefusedException("Not a number.");
            }
        }

        private Scene scene(String words) {
            return Scene.of(
                    "Cards" + pileIf(Fault.TITLE_SHOWS_THE_PILE),
                    Split.rows(Text.of(words), Board.of(3, 1, cell -> Tile.EMPTY)));
        }

        @Override
        public Scene view() {
            return scene(
                    fault == Fault.PUBLIC_VIEW_SHOWS_A_HAND
                            ? hand(deal.turn() % 2).toString()
                            : "");
        }

        @Override
        public Scene view(int seat) {
            return scene(hand(seat)
                    + (seat == 0 ? deal.bid() : "")
                    + (fault == Fault.VIEW_SHOWS_A_HAND ? hand(1 - seat) : ""));
        }

        @Override
        public void measure(Metrics metrics) {
            metrics.put("figure", fault == Fault.METRIC_SHOWS_A_HAND ? hand(0).get(0) : deal.turn());
        }

        @Override
        public Optional<Deal> observation(int seat) {
            return Optional.of(
                    new Deal(hand(fault == Fault.OBSERVATION_SHOWS_A_HAND ? 1 - seat : seat), deal.turn(), ""));
        }

        @Override
        public Optional<Outcome> outcome() {
            long[] payoffs = {hand(0).get(0), hand(1).get(0)};
            int given = fault == Fault.NO_PAYOFFS ? 0 : fault == Fault.ONE_PAYOFF ? 1 : 2;
            return Optional.of(Outcome.of("over", "Over.").withPayoffs(Arrays.copyOf(payoffs, given)))
                    .filter(any -> deal.turn() > 8);
        }

        @Override
        public Snapshot snapshot() {
            return Snapshot.of(1, deal);
        }
    }
}
