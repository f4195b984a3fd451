package dev.stoa.api.view;

import dev.stoa.api.internal.Lazy;
import dev.stoa.api.value.Internal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** All that a game shows at one moment. The front end adds the log and the key hints. Immutable. */
public final class Scene {
    private final String title;
    private final Supplier<View> body;
    private final Optional<Supplier<View>> largeBody;
    private final Optional<Menu> menu;
    private final List<LazyPage> pages;
    private final Optional<String> autoAction;
    private final Optional<String> waitAction;

    private record LazyPage(char key, String title, Supplier<Page> page) {}

    private Scene(
            String title,
            Supplier<View> body,
            Optional<Supplier<View>> largeBody,
            Optional<Menu> menu,
            List<LazyPage> pages,
            Optional<String> autoAction,
            Optional<String> waitAction) {
        this.title = Objects.requireNonNull(title, "a scene has a null title");
        this.body = body;
        this.largeBody = largeBody;
        this.menu = menu;
        this.pages = List.copyOf(pages);
        this.autoAction = autoAction;
        this.waitAction = waitAction;
    }

    /**
     * Makes a scene. Unless it is given a menu, the front end lists the game's actions.
     *
     * @param title where and when the game stands
     * @param body the main view
     * @return the scene
     */
    public static Scene of(String title, View body) {
        Objects.requireNonNull(body, "a scene has a null body");
        return lazy(title, () -> body);
    }

    /**
     * Makes a scene whose body is made only if it is shown, as {@link #withLazyPage} does a page.
     *
     * @param title where and when the game stands
     * @param body makes the main view, from data that does not change
     * @return the scene
     */
    @Internal
    public static Scene lazy(String title, Supplier<View> body) {
        return new Scene(
                title,
                Lazy.of(body),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /**
     * Arranges the actions in a menu. An action on an arrow key needs no item.
     *
     * @param choices the menu
     * @return the changed scene
     */
    public Scene withMenu(Menu choices) {
        return new Scene(title, body, largeBody, Optional.of(choices), pages, autoAction, waitAction);
    }

    /**
     * Adds a page.
     *
     * @param page something to look at for free
     * @return the changed scene
     */
    public Scene withPage(Page page) {
        return with(new LazyPage(page.key(), page.title(), () -> page));
    }

    /**
     * Adds a page whose body is made only if it is opened, which may be on any thread and after later turns.
     *
     * @param key its shortcut
     * @param title a word or two for the key hints
     * @param body makes what it shows, from data that does not change
     * @return the changed scene
     */
    @Internal
    public Scene withLazyPage(char key, String title, Supplier<View> body) {
        return with(new LazyPage(key, title, Lazy.of(() -> new Page(key, title, body.get()))));
    }

    private Scene with(LazyPage page) {
        List<LazyPage> more = new ArrayList<>(pages);
        more.add(page);
        return new Scene(title, body, largeBody, menu, more, autoAction, waitAction);
    }

    /**
     * Adds a richer body for a large window. It is shown in the body's place from 100 by 30 if all of it fits, and from 140 by 40 unless
     * it is too tall. A {@link FirstFit} can serve both. Plain mode and programs never get
     * it, so it should only rearrange the body and the pages, or adorn them.
     *
     * @param large about 98 by 16 cells in the smaller window and 138 by 22 in the larger, beside a menu;
     *     its first board or grid must have the same cells as the body's
     * @return the changed scene
     * @since 1.1
     */
    public Scene withLargeBody(View large) {
        Objects.requireNonNull(large, "a scene has a null large body");
        return withLazyLargeBody(() -> large);
    }

    /**
     * Adds a large body that is made only if it is shown, as {@link #withLazyPage} does a page.
     *
     * @param large makes it, from data that does not change
     * @return the changed scene
     */
    @Internal
    public Scene withLazyLargeBody(Supplier<View> large) {
        return new Scene(title, body, Optional.of(Lazy.of(large)), menu, pages, autoAction, waitAction);
    }

    /**
     * Takes the large body of another scene, if that has one, without making it yet.
     *
     * @param other the other scene
     * @param change what is done to the body once it is made
     * @return the changed scene
     */
    @Internal
    public Scene withLargeBodyOf(Scene other, UnaryOperator<View> change) {
        return other.largeBody
                .map(large -> withLazyLargeBody(() -> change.apply(large.get())))
                .orElse(this);
    }

    /**
     * Takes the pages of another scene in place of its own, without making them yet.
     *
     * @param other the other scene
     * @return the changed scene
     */
    @Internal
    public Scene withPagesOf(Scene other) {
        return new Scene(title, body, largeBody, menu, other.pages, autoAction, waitAction);
    }

    /**
     * {@return the richer body for a large window, if there is one}
     *
     * @since 1.1
     */
    public Optional<View> largeBody() {
        return largeBody.map(Supplier::get);
    }

    /**
     * Says that the game runs by itself. The front end repeats the action, and supplies pause, step, speed and skip.
     *
     * @param actionId the id of an enabled action
     * @return the changed scene
     */
    public Scene runningBy(String actionId) {
        return new Scene(title, body, largeBody, menu, pages, Optional.of(actionId), waitAction);
    }

    /**
     * Names the action that lets a turn pass. Front ends then have one key that repeats it up to 100 times, each as a turn of its own. They
     * stop sooner when the game ends, when a scene no longer names it, or when another seat is to move.
     *
     * @param actionId the id of an enabled action; any question that it has is not asked
     * @return the changed scene
     * @since 1.2
     */
    public Scene withWaitAction(String actionId) {
        return new Scene(title, body, largeBody, menu, pages, autoAction, Optional.of(actionId));
    }

    /**
     * {@return the action that lets a turn pass, if the player may repeat it to the end}
     *
     * @since 1.2
     */
    public Optional<String> waitAction() {
        return waitAction;
    }

    /** {@return where and when the game stands} */
    public String title() {
        return title;
    }

    /** {@return the main view} */
    public View body() {
        return body.get();
    }

    /** {@return the menu, if the game arranges its own} */
    public Optional<Menu> menu() {
        return menu;
    }

    /** {@return what can be looked at for free} */
    public List<Page> pages() {
        return pages.stream().map(lazy -> lazy.page().get()).toList();
    }

    /** {@return the title of each page by its key, with no page made for it} */
    @Internal
    public Map<Character, String> pageTitles() {
        Map<Character, String> titles = new LinkedHashMap<>();
        pages.forEach(lazy -> titles.putIfAbsent(lazy.key(), lazy.title()));
        return titles;
    }

    /**
     * {@return the page with a key, with no other made for it}
     *
     * @param key its shortcut
     */
    @Internal
    public Optional<Page> page(char key) {
        return pages.stream().filter(lazy -> lazy.key() == key).findFirst().map(lazy -> lazy.page()
                .get());
    }

    /** {@return the action that the front end repeats, if the game runs by itself} */
    public Optional<String> autoAction() {
        return autoAction;
    }

    /**
     * Looks through the body, from the top left and from the richest choice of a {@link FirstFit}.
     *
     * @param <T> the kind of view
     * @param kind its class, such as {@code Board.class}
     * @return the first view of that kind
     * @since 1.1
     */
    public <T extends View> Optional<T> findView(Class<T> kind) {
        return viewsIn(body()).filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /**
     * Looks through the body as {@link #findView} does.
     *
     * @param <T> the kind of view
     * @param kind its class, such as {@code CardRow.class}
     * @return all the views of that kind
     * @since 1.2
     */
    public <T extends View> List<T> findViews(Class<T> kind) {
        return viewsIn(body()).filter(kind::isInstance).map(kind::cast).toList();
    }

    private static Stream<View> viewsIn(View view) {
        List<View> inner =
                switch (view.kind()) {
                    case PANEL -> List.of(((Panel) view).body());
                    case SPLIT -> ((Split) view).parts();
                    case FIRST_FIT -> ((FirstFit) view).choices();
                    case TEXT, TABLE, METER, GRID, CHART, BOARD, CARD_ROW, PICTURE -> List.of();
                };
        return Stream.concat(Stream.of(view), inner.stream().flatMap(Scene::viewsIn));
    }
}
