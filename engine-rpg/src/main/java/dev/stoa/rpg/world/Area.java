package dev.stoa.rpg.world;

import dev.stoa.api.value.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One map: its tiles, its sites, and how much of it the party has seen. */
public final class Area implements AreaView {
    private final int width;
    private final int height;
    private final Terrain[] tiles;
    private final boolean[] seen;
    private final @Nullable Site[] siteAt;
    private final List<Site> sites = new ArrayList<>();
    private Spot party = new Spot(0, 0);
    /** Kept until the map changes, since one screen or turn asks for them many times. */
    private @Nullable ShortestPaths routes;

    private @Nullable ShortestPaths plans;

    /** An area in a snapshot. A row of tiles is their signs; a row of fog has {@code ?} for what is unseen. */
    public record Saved(@Size(min = 1) List<String> tiles, List<String> fog, List<Site> sites, Spot party) {}

    /** Makes an unseen area of one terrain. */
    public Area(int width, int height, Terrain terrain) {
        this.width = width;
        this.height = height;
        tiles = new Terrain[width * height];
        seen = new boolean[tiles.length];
        siteAt = new Site[tiles.length];
        Arrays.fill(tiles, terrain);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public Spot party() {
        return party;
    }

    public void placeParty(Spot spot) {
        party = spot;
        forgetWays();
    }

    @Override
    public ShortestPaths routes() {
        if (routes == null) {
            routes = ShortestPaths.safe(this);
        }
        return routes;
    }

    @Override
    public ShortestPaths plans() {
        if (plans == null) {
            plans = ShortestPaths.throughBands(this, true);
        }
        return plans;
    }

    private void forgetWays() {
        routes = null;
        plans = null;
    }

    public boolean contains(Spot spot) {
        return spot.x() >= 0 && spot.x() < width && spot.y() >= 0 && spot.y() < height;
    }

    int index(Spot spot) {
        return spot.y() * width + spot.x();
    }

    Spot spot(int index) {
        return new Spot(index % width, index / width);
    }

    @Override
    public boolean isEdgeOfFog(Spot spot) {
        return isEdgeOfFog(index(spot));
    }

    private boolean isEdgeOfFog(int at) {
        return (at >= width && !seen[at - width])
                || (at + width < seen.length && !seen[at + width])
                || (at > 0 && !seen[at - 1] && at % width > 0)
                || (at + 1 < seen.length && !seen[at + 1] && (at + 1) % width > 0);
    }

    boolean isNotable(int at) {
        return siteAt[at] != null || tiles[at] == Terrain.MARKET || isEdgeOfFog(at);
    }

    boolean isOpen(int index, boolean onlySeen) {
        return tiles[index] != Terrain.BLOCKED && (seen[index] || !onlySeen);
    }

    @Nullable
    Site siteAt(int index) {
        return siteAt[index];
    }

    /** Everything beyond the edge is blocked. */
    public Terrain terrain(Spot spot) {
        return contains(spot) ? tiles[index(spot)] : Terrain.BLOCKED;
    }

    public boolean open(Spot spot) {
        return terrain(spot) != Terrain.BLOCKED;
    }

    public void set(Spot spot, Terrain terrain) {
        tiles[index(spot)] = terrain;
        forgetWays();
    }

    @Override
    public boolean seen(Spot spot) {
        return !contains(spot) || seen[index(spot)];
    }

    public void revealAll() {
        reveal(0, 0, width, height);
    }

    /** Lifts the fog from a rectangle, both corners included. */
    void reveal(int left, int top, int right, int bottom) {
        forgetWays();
        for (int y = Math.max(0, top); y <= Math.min(height - 1, bottom); y++) {
            Arrays.fill(seen, y * width + Math.max(0, left), y * width + Math.min(width - 1, right) + 1, true);
        }
    }

    public @Nullable Site site(Spot spot) {
        return contains(spot) ? siteAt[index(spot)] : null;
    }

    /** Those under the fog too. */
    public List<Site> sites() {
        return List.copyOf(sites);
    }

    @Override
    public @Nullable Site knownSite(Spot spot) {
        return seen(spot) ? site(spot) : null;
    }

    @Override
    public Terrain knownTerrain(Spot spot) {
        return seen(spot) ? terrain(spot) : Terrain.BLOCKED;
    }

    @Override
    public List<Site> knownSites() {
        List<Site> known = new ArrayList<>();
        for (Site site : sites) {
            if (seen(site.spot())) {
                known.add(site);
            }
        }
        return known;
    }

    /** How many of the known sites hold monsters. */
    public int knownDangers() {
        int dangers = 0;
        for (Site site : sites) {
            dangers += site.hostile() && seen(site.spot()) ? 1 : 0;
        }
        return dangers;
    }

    @Override
    public Optional<Spot> market() {
        for (int at = 0; at < tiles.length; at++) {
            if (tiles[at] == Terrain.MARKET && seen[at]) {
                return Optional.of(spot(at));
            }
        }
        return Optional.empty();
    }

    /** Adds a site, in place of any on its tile. */
    public void put(Site site) {
        Site old = site(site.spot());
        if (old == null) {
            sites.add(site);
        } else {
            sites.set(sites.indexOf(old), site);
        }
        siteAt[index(site.spot())] = site;
        forgetWays();
    }

    public void remove(Site site) {
        sites.removeIf(other -> other.spot().equals(site.spot()));
        siteAt[index(site.spot())] = null;
        forgetWays();
    }

    public Saved save() {
        return new Saved(rows(at -> tiles[at].sign()), rows(at -> seen[at] ? '.' : '?'), List.copyOf(sites), party);
    }

    private List<String> rows(IntUnaryOperator signAt) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder(width);
            for (int x = 0; x < width; x++) {
                row.append((char) signAt.applyAsInt(y * width + x));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    public static Area restore(Saved saved) {
        Area area = new Area(saved.tiles().get(0).length(), saved.tiles().size(), Terrain.BLOCKED);
        String tiles = String.join("", saved.tiles());
        String fog = String.join("", saved.fog());
        if (tiles.length() != area.tiles.length
                || fog.length() != tiles.length()
                || !area.contains(saved.party())
                || !saved.sites().stream().map(Site::spot).allMatch(area::contains)) {
            throw new IllegalArgumentException("The parts of the map do not fit together.");
        }
        for (int at = 0; at < tiles.length(); at++) {
            area.tiles[at] = Terrain.of(tiles.charAt(at));
            area.seen[at] = fog.charAt(at) != '?';
        }
        saved.sites().forEach(area::put);
        area.party = saved.party();
        return area;
    }
}
