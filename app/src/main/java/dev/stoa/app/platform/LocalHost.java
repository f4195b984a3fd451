package dev.stoa.app.platform;

import dev.stoa.api.content.Content;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.replay.RecordingPlayer;
import dev.stoa.app.platform.replay.ReplaySession;
import dev.stoa.app.platform.session.ModeWarmer;
import dev.stoa.app.platform.session.SessionFactory;
import dev.stoa.app.platform.simulation.LiveOdds;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The host of this user's modes, saves and settings. */
public final class LocalHost implements Host {
    private final Installation installation;
    private final SessionFactory sessions;
    private final ModeWarmer warmer;

    private interface FileWork<T> {
        T get() throws StoreException;
    }

    public LocalHost(Installation installation, SessionFactory sessions) {
        this.installation = installation;
        this.sessions = sessions;
        this.warmer = new ModeWarmer(installation);
    }

    @Override
    public List<ModeInfo> modes() {
        return installation.registry().modes().stream().map(GameMode::info).toList();
    }

    @Override
    public List<Option> options(String modeId) {
        GameMode mode = installation.mode(modeId);
        Content content = installation.content(mode).content();
        return ModeGuard.call(modeId, () -> mode.options(content));
    }

    @Override
    public Session start(NewGame game) {
        RunningGame running = sessions.deal(game);
        return files(() -> sessions.open(
                running, Optional.of(installation.home().saves().claimUnused(game.modeId())), Optional.empty()));
    }

    @Override
    public Odds odds(NewGame game) {
        return LiveOdds.start(ConfiguredMode.installed(installation, game.modeId(), game.settings()));
    }

    @Override
    public void warmUp(String modeId, Consumer<Session> rehearsal) {
        warmer.start(modeId, rehearsal);
    }

    @Override
    public List<StoredGame> saves() {
        return installation.home().saves().list();
    }

    @Override
    public List<StoredGame> finishedSaves() {
        return installation.home().saves().finished();
    }

    @Override
    public List<StoredGame> finishedRecordings() {
        return installation.home().recordings().finished();
    }

    @Override
    public Session resume(String name) {
        return files(() -> sessions.resume(name));
    }

    @Override
    public void deleteSave(String name) {
        files(() -> {
            try (SaveSlot slot = installation.home().saves().claim(name)) {
                slot.delete();
            }
            return name;
        });
    }

    @Override
    public List<StoredGame> recordings() {
        return installation.home().recordings().list();
    }

    @Override
    public Session watch(String name) {
        return files(() -> new ReplaySession(new RecordingPlayer(
                installation, installation.home().recordings().file(name))));
    }

    @Override
    public void deleteRecording(String name) {
        files(() -> {
            installation.home().recordings().delete(name);
            return name;
        });
    }

    @Override
    public List<PluginInfo> plugins() {
        return installation.plugins();
    }

    @Override
    public String pluginsFolder() {
        return installation.home().plugins().toString();
    }

    @Override
    public void switchPlugin(String name, boolean enabled) {
        change(settings -> settings.withPlugin(name, enabled));
    }

    @Override
    public Appearance appearance() {
        return installation.settings().appearance();
    }

    @Override
    public void setAppearance(Appearance appearance) {
        change(settings -> settings.with(appearance));
    }

    private void change(UnaryOperator<Settings> change) {
        files(() -> {
            installation.change(change);
            return change;
        });
    }

    private static <T> T files(FileWork<T> work) {
        try {
            return work.get();
        } catch (StoreException e) {
            throw new HostException(e.sentence(), e);
        }
    }
}
