package dev.stoa.app.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InvitationTest {
    private final List<Duration> waits = new ArrayList<>();
    private final Invitation invitation = new Invitation("abcd-2345", waits::add);

    @Test
    void theCodeIsTakenHoweverItIsTypedAndAClassIsNotSlowedDown() {
        IntStream.range(0, 40).forEach(pupil -> assertThat(invitation.accepts(" ABCD 2345\r", "school"))
                .isTrue());

        assertThat(waits).containsOnly(Duration.ZERO);
    }

    @Test
    void wrongGuessesSlowDownTheirAddressAndNoOther() {
        assertThatThrownBy(
                        () -> IntStream.range(0, 1000).forEach(guess -> invitation.accepts("guess" + guess, "guesser")))
                .hasMessageContaining("Too many wrong codes");
        assertThat(waits).allMatch(wait -> wait.toSeconds() >= 1);
        assertThatThrownBy(() -> invitation.accepts("abcd-2345", "guesser"))
                .hasMessageContaining("Too many wrong codes");

        assertThat(invitation.accepts("abcd-2345", "friend")).isTrue();
    }

    @Test
    void newCodesDiffer() {
        assertThat(Invitation.newCode()).matches("\\w{4}-\\w{4}-\\w{4}").isNotEqualTo(Invitation.newCode());
    }
}
