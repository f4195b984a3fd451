package dev.stoa.api.contract;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.stoa.api.content.Content;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatsContractTest {
    @Test
    void aModeThatKeepsItsSecretsPasses() {
        assertThatCode(() -> ModeContract.check(new CardsMode(CardsMode.Fault.NONE), Content.of()))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        VIEW_SHOWS_A_HAND          | The view of 'north' changes
        PUBLIC_VIEW_SHOWS_A_HAND   | Game.view() shows what 'south' cannot know
        TITLE_SHOWS_THE_PILE       | The view of
        ACTIONS_SHOW_THE_PILE      | The action list of 'south' changes
        SAMPLE_SHOWS_THE_PILE      | The action list of 'north' changes
        METRIC_SHOWS_A_HAND        | The metrics, which 'south' may read, change
        OBSERVATION_SHOWS_A_HAND   | The observation of 'north' changes
        EVALUATES_ONE_SEAT         | a finite number for every seat
        IMAGINES_NOTHING           | Rules.imagine leaks a secret
        IMAGINE_KEEPS_A_HAND       | Rules.imagine leaks a secret
        IMAGINE_KEEPS_THE_PILE     | Rules.imagine leaks a secret
        IMAGINE_KEEPS_A_HAND_LATER | Rules.imagine leaks a secret
        IMAGINE_KEEPS_THE_BID      | Rules.imagine leaks a secret to 'south'
        IMAGINE_DOES_NOT_SORT      | sort it before you shuffle it
        IMAGINE_CHANGES_OWN_HAND   | The view of 'north' changes
        UNDECLARED_SECRETS         | declare Feature.SECRETS
        UNDECLARED_PAYOFFS         | declare Feature.PAYOFFS
        NO_PAYOFFS                 | the outcome 'over' has none
        ONE_PAYOFF                 | The outcome has the payoffs
        STRAY_SEAT                 | The seat to move is 2
        STRAY_AUDIENCE             | A message is for seat 2
        OFF_THE_BOARD              | The action 'play:0' stands off the scene's first board
        ID_READS_AS_TEXT           | The id 'bid:none' reads as a text
        BAD_SAMPLE                 | RefusedException: Not a number
        TEXT_THROWS                | threw java.lang.NumberFormatException
        REFUSES_TOO_LATE           | was refused after the game had changed
        COPY_IS_THE_GAME           | A turn of a copy changed the game itself
        IMPURE_PROFILE             | Rules.nextProfile must depend only
        """)
    void eachCheckCanFail(CardsMode.Fault fault, String report) {
        assertThatThrownBy(() -> ModeContract.check(new CardsMode(fault), Content.of()))
                .isInstanceOf(ContractViolation.class)
                .hasMessageContaining(report);
    }

    @Test
    void everySeatingIsTriedAndALeakIsQuoted() {
        GameMode mode = mock(GameMode.class);
        when(mode.info()).thenReturn(new CardsMode(CardsMode.Fault.NONE).info());
        when(mode.options(any())).thenReturn(List.of(Option.flag("club", "Other names, and a leak.", false)));
        when(mode.seats(any()))
                .thenAnswer(call -> call.<Options>getArgument(0).flag("club")
                        ? List.of("host", "guest")
                        : List.of("north", "south"));
        when(mode.module()).thenReturn(new AbstractModule() {
            @Provides
            Rules rules(Options options) {
                return new CardsMode(options.flag("club") ? CardsMode.Fault.VIEW_SHOWS_A_HAND : CardsMode.Fault.NONE);
            }
        });

        ModeContract.check(mode, Content.of(), Map.of("club", "false"));
        assertThatThrownBy(() -> ModeContract.check(mode, Content.of()))
                .hasMessageStartingWith("With club=true: The view of 'host' changes")
                .hasMessageContaining("The line '[");
    }
}
