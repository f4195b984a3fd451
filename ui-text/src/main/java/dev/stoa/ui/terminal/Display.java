package dev.stoa.ui.terminal;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.ExtendedTerminal;
import com.googlecode.lanterna.terminal.MouseCaptureMode;
import com.googlecode.lanterna.terminal.Terminal;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.CellLook;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.text.AsciiSigns;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts canvases on a terminal, sending only the rows that changed. Lanterna's own {@code Screen} takes every accented
 * letter of two characters for a wide one.
 */
public final class Display {
    private final Terminal terminal;
    private final TerminalEnvironment environment;
    private final boolean basicColours;
    private final AsciiSigns signs = new AsciiSigns();
    private Appearance appearance;
    private @Nullable Canvas shown;
    private boolean cursorShown;

    public Display(Terminal terminal, TerminalEnvironment environment, Appearance chosen) {
        this.terminal = terminal;
        this.environment = environment;
        this.basicColours = environment.colourDepth() == TerminalEnvironment.ColourDepth.BASIC;
        this.appearance = environment.adjust(chosen);
        trackMouse();
    }

    public TerminalEnvironment environment() {
        return environment;
    }

    public synchronized boolean animates() {
        return appearance.animations();
    }

    public synchronized void use(Appearance chosen) {
        appearance = environment.adjust(chosen);
        trackMouse();
        forget();
    }

    private void trackMouse() {
        try {
            if (terminal instanceof ExtendedTerminal extended) {
                extended.setMouseCaptureMode(appearance.mouse() ? MouseCaptureMode.CLICK_RELEASE : null);
            }
        } catch (IOException e) {
            throw new TerminalClosedException(e);
        }
    }

    /** Makes the next frame a whole one, since the terminal may no longer hold the last. */
    public synchronized void forget() {
        shown = null;
    }

    public synchronized void bell() {
        try {
            terminal.bell();
            terminal.flush();
        } catch (IOException e) {
            throw new TerminalClosedException(e);
        }
    }

    /** An empty canvas as large as the terminal. */
    public synchronized Canvas blank() {
        try {
            TerminalSize size = terminal.getTerminalSize();
            return new Canvas(
                    size.getColumns(), size.getRows(), Optional.of(signs).filter(any -> appearance.asciiOnly()));
        } catch (IOException e) {
            throw new TerminalClosedException(e);
        }
    }

    /** Draws over the last frame, until the next one. Any thread may call it. */
    public synchronized void touchUp(Consumer<Canvas> drawing) {
        if (shown != null) {
            Canvas copy = shown.copy();
            drawing.accept(copy);
            show(copy);
        }
    }

    public synchronized void show(Canvas canvas) {
        Rect area = canvas.area();
        Canvas last = shown;
        try {
            hideCursor();
            if (last == null
                    || last.area().width() != area.width()
                    || last.area().height() != area.height()) {
                last = null;
                terminal.resetColorAndSGR();
                terminal.clearScreen();
            }
            for (int y = 0; y < area.height(); y++) {
                if (last == null || !canvas.sameRow(last, y)) {
                    sendRow(canvas, y);
                }
            }
            placeCursor(canvas.caret());
            terminal.flush();
            shown = canvas;
        } catch (IOException e) {
            throw new TerminalClosedException(e);
        }
    }

    private void hideCursor() throws IOException {
        if (cursorShown) {
            terminal.setCursorVisible(false);
            cursorShown = false;
        }
    }

    /** An input method opens its window at the terminal's cursor, and a screen reader follows it. */
    private void placeCursor(Optional<Rect> caret) throws IOException {
        if (caret.isPresent()) {
            terminal.setCursorPosition(caret.get().x(), caret.get().y());
            terminal.setCursorVisible(true);
            cursorShown = true;
        }
    }

    private void sendRow(Canvas canvas, int y) throws IOException {
        int width = canvas.area().width();
        StringBuilder run = new StringBuilder();
        terminal.setCursorPosition(0, y);
        for (int x = 0; x < width; x++) {
            if (x == 0 || !canvas.sameLook(x, y, canvas, x - 1)) {
                send(run);
                setLook(canvas.style(x, y), canvas.look(x, y), canvas.highlighted(x, y));
            }
            String glyph = glyphAt(canvas, x, y);
            int cells = x + 1 < width && canvas.glyph(x + 1, y).equals(Canvas.COVERED) ? 2 : 1;
            if (appearance.asciiOnly()) {
                run.append(glyph.equals(Canvas.COVERED) ? "" : signs.glyph(glyph, cells));
            } else if (cells == 2 || glyph.length() > 1) {
                send(run);
                place(glyph, x, y, cells);
            } else {
                run.append(glyph);
            }
        }
        send(run);
    }

    /** Terminals disagree on the width of some glyphs, so the cursor is put where the next cell is. */
    private void place(String glyph, int x, int y, int cells) throws IOException {
        terminal.putString(" ".repeat(cells));
        terminal.setCursorPosition(x, y);
        terminal.putString(glyph);
        terminal.setCursorPosition(x + cells, y);
    }

    private void send(StringBuilder run) throws IOException {
        terminal.putString(run.toString());
        run.setLength(0);
    }

    /** Without colour, shaded ground is drawn with a pattern. */
    private String glyphAt(Canvas canvas, int x, int y) {
        String glyph = canvas.glyph(x, y);
        boolean patterned = appearance.palette() == Appearance.Palette.NONE
                && canvas.look(x, y).ground() == Tint.SHADED;
        return patterned && glyph.equals(" ") ? "░" : glyph;
    }

    private void setLook(Style style, CellLook look, boolean highlighted) throws IOException {
        terminal.resetColorAndSGR();
        // A terminal with few colours shows bold black as grey.
        if (style == Style.STRONG && !(basicColours && look.seat().equals(OptionalInt.of(0)))) {
            terminal.enableSGR(SGR.BOLD);
        }
        if (appearance.palette() != Appearance.Palette.NONE) {
            Colours colours =
                    basicColours ? new BasicColours(appearance.palette()) : new IndexedColours(appearance.palette());
            if (look.ground() != Tint.NONE) {
                terminal.setBackgroundColor(colours.ofGround(look.ground()));
                terminal.setForegroundColor(colours.onGround(look.ground(), style, look.seat()));
            } else if (look.fill().kind() != Fill.Kind.NONE) {
                terminal.setBackgroundColor(colours.ofFill(look.fill()));
                terminal.setForegroundColor(colours.onFill(look.fill(), style));
            } else if (style != Style.PLAIN && style != Style.STRONG) {
                terminal.setForegroundColor(colours.of(style));
            }
        }
        if (look.underlined()) {
            terminal.enableSGR(SGR.UNDERLINE);
        }
        if (highlighted) {
            terminal.enableSGR(SGR.REVERSE);
        }
    }
}
