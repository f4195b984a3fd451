package dev.stoa.data.store;

import dev.stoa.api.host.HostException;

/** Work on files, for a caller that reports failures as a {@link HostException}. */
@FunctionalInterface
public interface FileWork<T> {
    /** Work with no result. */
    @FunctionalInterface
    interface Change {
        void run() throws StoreException;
    }

    T get() throws StoreException;

    static <T> T call(FileWork<T> work) {
        try {
            return work.get();
        } catch (StoreException e) {
            throw new HostException(e.sentence(), e);
        }
    }

    static void run(Change change) {
        call(() -> {
            change.run();
            return change;
        });
    }
}
