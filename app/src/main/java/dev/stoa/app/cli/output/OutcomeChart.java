package dev.stoa.app.cli.output;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.Printable;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.simulation.SimulationResult;
import dev.stoa.data.store.StoreException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.StandardChartTheme;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** {@code --chart}: each outcome's share against the first varied option. Further varied options make further lines. */
public final class OutcomeChart {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 600;

    /** Values that span this ratio are spread over a logarithmic axis. */
    private static final double LOG_SPAN = 100;

    /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
    private static final int[] COLOURS = {0xd55e00, 0x0072b2, 0x009e73, 0xcc79a7, 0x999999, 0xe69f00, 0x56b4e9, 0x000000
    };

    private final SimulationResult simulation;
    private final String across;
    private final List<String> values;
    private final boolean numeric;

    public OutcomeChart(SimulationResult simulation) {
        this.simulation = simulation;
        this.across = simulation.varied().isEmpty() ? "" : simulation.varied().get(0);
        this.values = simulation.rows().stream()
                .map(row -> row.setting(across))
                .distinct()
                .toList();
        this.numeric = values.size() > 1 && values.stream().allMatch(value -> value.matches("-?\\d{1,15}"));
    }

    public void write(Path file) throws StoreException {
        System.setProperty("java.awt.headless", "true");
        try {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ChartUtils.writeChartAsPNG(png, chart(), WIDTH, HEIGHT);
            Files.write(file, png.toByteArray());
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        } catch (LinkageError | InternalError | RuntimeException e) {
            throw new HostException(
                    "This Java cannot draw the chart (" + ModeGuard.describe(e) + "); it needs fontconfig and a font.",
                    e);
        }
    }

    private JFreeChart chart() {
        NumberAxis shares = new NumberAxis("share of games, %");
        shares.setRange(0, 102);
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawXError(false);
        renderer.setDefaultLinesVisible(numeric);
        XYPlot plot = new XYPlot(lines(), axis(), shares, renderer);
        JFreeChart chart = new JFreeChart(
                simulation.modeId() + ": outcomes" + (across.isEmpty() ? "" : " by " + Printable.line(across)), plot);
        theme().apply(chart);
        for (int line = 0; line < plot.getSeriesCount(); line++) {
            renderer.setSeriesPaint(line, new Color(COLOURS[line % COLOURS.length]));
            renderer.setSeriesStroke(line, new BasicStroke(2));
        }
        chart.addSubtitle(new TextTitle(subtitle(), new Font(Font.SANS_SERIF, Font.PLAIN, 14)));
        return chart;
    }

    private static StandardChartTheme theme() {
        StandardChartTheme theme = new StandardChartTheme("stoa");
        theme.setExtraLargeFont(new Font(Font.SANS_SERIF, Font.BOLD, 20));
        theme.setLargeFont(new Font(Font.SANS_SERIF, Font.PLAIN, 15));
        theme.setRegularFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
        theme.setPlotBackgroundPaint(Color.WHITE);
        theme.setDomainGridlinePaint(Color.LIGHT_GRAY);
        theme.setRangeGridlinePaint(Color.LIGHT_GRAY);
        return theme;
    }

    private String subtitle() {
        SimulationResult.Row last = simulation.rows().get(simulation.rows().size() - 1);
        String fixed = last.label(simulation.settingNames().stream()
                .filter(name -> !simulation.varied().contains(name))
                .toList());
        return Printable.line(
                (fixed.isEmpty() ? "" : fixed + "; ") + last.tally().runs() + " games at each point, with 95% intervals"
                        + (simulation.partial() ? " (partial)" : ""));
    }

    private ValueAxis axis() {
        String label = Printable.line(across);
        if (!numeric) {
            SymbolAxis symbols =
                    new SymbolAxis(label, values.stream().map(Printable::line).toArray(String[]::new));
            symbols.setGridBandsVisible(false);
            symbols.setRange(-0.5, values.size() - 0.5);
            symbols.setVerticalTickLabels(String.join("  ", values).length() > 100);
            return symbols;
        }
        double[] numbers =
                values.stream().mapToDouble(Double::parseDouble).sorted().toArray();
        if (numbers[0] > 0 && numbers[numbers.length - 1] >= LOG_SPAN * numbers[0]) {
            LogAxis logarithmic = new LogAxis(label + " (logarithmic)");
            logarithmic.setNumberFormatOverride(NumberFormat.getIntegerInstance(Locale.ROOT));
            return logarithmic;
        }
        NumberAxis linear = new NumberAxis(label);
        linear.setAutoRangeIncludesZero(false);
        linear.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        return linear;
    }

    private YIntervalSeriesCollection lines() {
        List<String> others = simulation.varied().stream().skip(1).toList();
        List<String> results = simulation.results();
        Map<String, YIntervalSeries> lines = new LinkedHashMap<>();
        for (SimulationResult.Row row : simulation.rows()) {
            double x = numeric ? Double.parseDouble(row.setting(across)) : values.indexOf(row.setting(across));
            for (String result : row.tally().runs() > row.tally().failed() ? results : List.<String>of()) {
                String name = Printable.line(others.isEmpty() ? result : result + " (" + row.label(others) + ")");
                Odds.Share share = row.tally().share(result);
                lines.computeIfAbsent(name, YIntervalSeries::new)
                        .add(x, 100 * share.share(), 100 * share.low(), 100 * share.high());
            }
        }
        YIntervalSeriesCollection collection = new YIntervalSeriesCollection();
        lines.values().forEach(collection::addSeries);
        return collection;
    }
}
