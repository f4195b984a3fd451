package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;

import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class AutosaverTest {
    private final SaveSlot slot = mock(SaveSlot.class);
    private final List<String> notices = new CopyOnWriteArrayList<>();

    private static Save named(String summary) {
        return new Save(summary, false, Optional.empty(), List.of(), null, MoveHistory.NONE, null, List.of());
    }

    @Test
    void aSlowDiskHoldsNothingUpAndOvertakenSavesAreSkipped() throws Exception {
        CountDownLatch writing = new CountDownLatch(1);
        CountDownLatch diskWakes = new CountDownLatch(1);
        List<String> written = new CopyOnWriteArrayList<>();
        doAnswer(call -> {
                    writing.countDown();
                    diskWakes.await();
                    return written.add(call.<Save>getArgument(0).summary());
                })
                .when(slot)
                .write(any());
        Autosaver saver = new Autosaver(slot, new Matches().files(), () -> true, notices::add);

        saver.offer(named("first"), Autosaver.AFTER_FRAME);
        writing.await();
        saver.offer(named("overtaken"), Autosaver.AFTER_FRAME);
        saver.offer(named("last"), Autosaver.AFTER_FRAME);
        diskWakes.countDown();

        assertThat(saver.close()).isEmpty();
        assertThat(written).containsExactly("first", "last");
    }

    @Test
    void anUnforeseenFailureIsToldLikeAnyOther() throws Exception {
        doThrow(new StackOverflowError()).when(slot).write(any());
        Autosaver saver = new Autosaver(slot, new Matches().files(), () -> true, notices::add);

        saver.offer(named("bottomless"), Autosaver.AFTER_FRAME);

        assertThat(saver.close()).hasValue("Writing it failed: StackOverflowError.");
    }

    @Test
    void aFailureIsToldOnceAndSoIsTheRecovery() throws Exception {
        Save doomed = named("doomed");
        doThrow(StoreException.refused("The disk is full.")).when(slot).write(doomed);
        Autosaver saver = new Autosaver(slot, new Matches().files(), () -> true, notices::add);

        saver.offer(doomed, Autosaver.AFTER_FRAME);
        assertThat(saver.flush()).hasValue("The disk is full.");
        assertThat(saver.flush()).hasValue("The disk is full.");
        saver.offer(named("fine"), Autosaver.AFTER_FRAME);

        assertThat(saver.close()).isEmpty();
        assertThat(notices).containsExactly("The game is not saved. The disk is full.", "Saving works again.");
    }

    @Test
    void itKeepsTryingWithNoFurtherTurn() throws Exception {
        doThrow(StoreException.refused("The disk is full."))
                .doNothing()
                .when(slot)
                .write(any());
        BlockingQueue<String> told = new LinkedBlockingQueue<>();
        Autosaver saver = new Autosaver(slot, new Matches().files(), () -> true, told::add);
        saver.offer(named("only"), Autosaver.AFTER_FRAME);
        assertThat(List.of(told.take(), told.take()))
                .containsExactly("The game is not saved. The disk is full.", "Saving works again.");
        assertThat(saver.close()).isEmpty();
    }
}
