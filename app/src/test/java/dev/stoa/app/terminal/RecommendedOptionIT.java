package dev.stoa.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecommendedOptionIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "play rpg, Vanguard",
        "play rpg --plain --set party=warrior, Take none",
        "play rpg --set scenario=campaign, The Salt Road ─",
        "play outbreak, Who Goes First",
        "play outbreak --daily, An unknown village",
        "run rpg --max-turns 1, add --set scenario=vanguard"
    })
    void aPersonAtATerminalGetsVanguardOrHearsOfIt(String line, String shown) throws IOException {
        try (Tmux tmux = Tmux.stoa(folder, line.split(" "))) {
            assertThat(tmux.awaitScreen(screen -> screen.replace("\n", "").contains(shown), shown)
                            .screen())
                    .doesNotContain("Ended with 2");
        }
    }

    @Test
    void aPipeKeepsTheCampaignAndANewPlayerHasNoTier() {
        Cli cli = new Cli(folder);

        assertThat(cli.line("", "play rpg --plain").out())
                .contains("The Salt Road")
                .doesNotContain("The Long Way Round");
        assertThat(cli.line("2\n", "--plain").out()).contains("Scenario: The Salt Road");
        assertThat(cli.line("", "play rpg --json --set scenario=journey --set tier=1")
                        .err())
                .contains("'tier' can only be 0", "A win opens the next tier.");
    }
}
