package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes sites exclude each other: two passes out of one room, and two prizes within one. */
final class Forks {
    private static final Set<Site.Kind> PRIZES = EnumSet.of(Site.Kind.CHEST, Site.Kind.SHRINE, Site.Kind.LANDMARK);

    /** The steps from the middle of a room to each of its prizes. */
    private static final int FROM_MIDDLE = 2;

    private Forks() {}

    static void add(RoomGenerator.Plan plan, Spot bossRoom, Dice dice) {
        Area area = plan.area();
        passes(plan, plan.rooms().indexOf(bossRoom), dice).ifPresent(pair -> link(area, pair));
        for (Spot room : dice.shuffled(plan.rooms())) {
            List<Spot> prizes = area.sites().stream()
                    .filter(site -> PRIZES.contains(site.kind())
                            && !site.isSight()
                            && site.spot().stepsTo(room) == FROM_MIDDLE)
                    .map(Site::spot)
                    .toList();
            if (prizes.size() > 1) {
                link(area, prizes);
                return;
            }
        }
    }

    /** Two passes that lead on from a room, either of which can be closed without cutting off the boss. */
    private static Optional<List<Spot>> passes(RoomGenerator.Plan plan, int bossRoom, Dice dice) {
        ShortestPaths depths = ShortestPaths.overAll(plan.area(), plan.area().party());
        int start = plan.rooms().indexOf(plan.area().party());
        List<Integer> spare = IntStream.range(0, plan.links().size())
                .filter(pass -> joined(plan.links(), pass, start).contains(bossRoom))
                .boxed()
                .toList();
        for (int room :
                dice.shuffled(IntStream.range(0, plan.rooms().size()).boxed().toList())) {
            List<Spot> onward = spare.stream()
                    .filter(pass -> plan.links().get(pass).from() == room
                            || plan.links().get(pass).to() == room)
                    .map(plan.passes()::get)
                    .filter(pass ->
                            depths.stepsTo(pass) > depths.stepsTo(plan.rooms().get(room)))
                    .toList();
            if (onward.size() > 1) {
                return Optional.of(onward);
            }
        }
        return Optional.empty();
    }

    /** The rooms that can be reached from one while a pass is closed. */
    private static Set<Integer> joined(List<RoomGenerator.Link> links, int closed, int start) {
        Set<Integer> rooms = new HashSet<>(Set.of(start));
        for (int known = 0; known < rooms.size(); ) {
            known = rooms.size();
            for (int pass = 0; pass < links.size(); pass++) {
                RoomGenerator.Link link = links.get(pass);
                if (pass != closed && (rooms.contains(link.from()) || rooms.contains(link.to()))) {
                    rooms.add(link.from());
                    rooms.add(link.to());
                }
            }
        }
        return rooms;
    }

    private static void link(Area area, List<Spot> spots) {
        Site one = Objects.requireNonNull(area.site(spots.get(0)));
        Site other = Objects.requireNonNull(area.site(spots.get(1)));
        area.put(one.against(other));
        area.put(other.against(one));
    }
}
