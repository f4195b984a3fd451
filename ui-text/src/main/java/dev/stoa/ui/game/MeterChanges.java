package dev.stoa.ui.game;

import dev.stoa.api.internal.Lazy;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Writes beside each tracked bar what it has gained or lost since an earlier scene. */
final class MeterChanges {
    private MeterChanges() {}

    /** Gives the title and the bodies of a scene, with the changes in them. A body is built only if it is drawn. */
    static Scene since(Scene before, Scene now) {
        Supplier<Map<String, Long>> earlier = Lazy.of(() -> trackedValues(before));
        UnaryOperator<View> mark = body -> withMeters(
                body, meter -> marked(meter, meter.value() - earlier.get().getOrDefault(meter.id(), meter.value())));
        return Scene.lazy(now.title(), () -> mark.apply(now.body())).withLargeBodyOf(now, mark);
    }

    private static Map<String, Long> trackedValues(Scene scene) {
        Map<String, Long> values = new HashMap<>();
        scene.findViews(Meter.class).forEach(meter -> values.put(meter.id(), meter.value()));
        values.remove("");
        return values;
    }

    private static Meter marked(Meter meter, long change) {
        if (change == 0) {
            return meter;
        }
        Text figure = Text.of((change > 0 ? "+" : "") + change, change > 0 ? Style.GAIN : Style.DANGER);
        String note = meter.note().plain();
        return new Meter(
                meter.label(),
                meter.value(),
                meter.max(),
                meter.style(),
                figure.then(note.isEmpty() || note.startsWith(" ") ? "" : " ").then(meter.note()));
    }

    private static View withMeters(View view, UnaryOperator<Meter> change) {
        return switch (view.kind()) {
            case METER -> change.apply((Meter) view);
            case PANEL -> new Panel(((Panel) view).title(), withMeters(((Panel) view).body(), change));
            case SPLIT ->
                new Split(((Split) view).axis(), withMeters(((Split) view).parts(), change), ((Split) view).weights());
            case FIRST_FIT -> new FirstFit(withMeters(((FirstFit) view).choices(), change));
            case TEXT, TABLE, GRID, CHART, BOARD, CARD_ROW, PICTURE -> view;
        };
    }

    private static List<View> withMeters(List<View> views, UnaryOperator<Meter> change) {
        return views.stream().map(view -> withMeters(view, change)).toList();
    }
}
