package dev.stoa.app.platform.home;

import dev.stoa.api.game.Profile;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.data.progress.Progress;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.recording.RecordingFolder;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.store.StoreException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is one player's own: settings, saves, recordings, profiles and scores. Each is read when it is first needed. */
public final class PlayerData {
    private final StoaHome home;
    private final Consumer<String> warnings;
    private @Nullable Appearance appearance;

    public PlayerData(StoaHome home, Consumer<String> warnings) {
        this.home = home;
        this.warnings = warnings;
    }

    public Appearance appearance() {
        if (appearance == null) {
            appearance = home.settings().read(warnings).appearance();
        }
        return appearance;
    }

    /** The choice holds for as long as the player stays, even if it cannot be stored. */
    public void setAppearance(Appearance chosen) throws StoreException {
        appearance = chosen;
        home.settings().change(settings -> settings.with(chosen), warnings);
    }

    public SaveFolder saves() {
        return home.saves();
    }

    public RecordingFolder recordings() {
        return home.recordings();
    }

    public ProgressFile progress(String modeId) {
        return home.progress(modeId);
    }

    public Set<String> modesWithProgress() {
        return home.modesWithProgress();
    }

    /** Progress that cannot be read counts as none, with a warning. */
    public Progress readProgress(String modeId) {
        try {
            return home.progress(modeId).read(warnings);
        } catch (StoreException e) {
            warnings.accept(e.sentence() + " Its profile and scores are not used.");
            return Progress.NONE;
        }
    }

    public List<HighScore> scores(String modeId) {
        return progress(modeId).ranked(readProgress(modeId));
    }

    /** Runs a mode's code on the player's profile, and blames the profile if only that makes it fail. */
    public <T> T withProfile(String modeId, Function<Profile, T> modeCode) {
        Profile profile = readProgress(modeId).profile();
        try {
            return modeCode.apply(profile);
        } catch (HostException failure) {
            if (profile.equals(Profile.EMPTY)) {
                throw failure;
            }
            Objects.requireNonNull(modeCode.apply(Profile.EMPTY));
            throw new HostException(
                    failure.getMessage() + " It does not fail for a new player; to begin anew, move "
                            + progress(modeId).path() + " and its backup away.",
                    failure);
        }
    }
}
