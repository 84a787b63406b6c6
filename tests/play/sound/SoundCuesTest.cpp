#include "play/sound/SoundCues.h"
#include "data/storage/Preferences.h"
#include "platform/audio/Listening.h"
#include "platform/audio/Playlist.h"
#include "play/replays/ReplayPlayer.h"
#include "play/session/Session.h"
#include "play/sound/MusicPace.h"
#include "support/Home.h"
#include "support/ManualClock.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

Board stackOf(int rows)
{
    Board board;
    for (int row = 0; row < rows; ++row)
        board.set({0, row}, Cell::Garbage);
    return board;
}

/// Whether \a heard is the first second of one of the tunes, which come in any order.
bool isATuneAt(float pace, const Samples& heard)
{
    return std::ranges::any_of(readPlaylist(), [&](const Tune& tune) {
        Mixer mixer({tune});
        mixer.music().setVolume(Options().musicVolume);
        mixer.music().setPace(pace);
        mixer.music().setPlaying(true);
        return render(mixer, 1s) == heard;
    });
}

/// A session whose sound goes to the test and not to a device.
struct Listener {
    Listener() { cues.follow(&engine, true); }

    Home home;
    ManualClock clock;
    Preferences preferences{home.paths};
    Archive archive{home.paths};
    Session session{preferences, archive, clock};
    GameEngine& engine = *session.findChild<GameEngine*>();
    ReplayPlayer replayPlayer{clock};
    SoundCues cues{replayPlayer, preferences, archive.highScores()};
    SoundPlayer& player = *cues.findChild<SoundPlayer*>();
    QSignalSpy wishes{&player, &SoundPlayer::deviceWanted};

    [[nodiscard]] bool wantsDevice() const { return !wishes.isEmpty() && wishes.last().first().toBool(); }

    /// Whether anything sounds once effects and fades have had their time.
    bool hearsMusic()
    {
        render(player.mixer(), 2s);
        return peakOf(render(player.mixer(), 1s)) > 0;
    }

    void drop()
    {
        clock.run(engine, 500ms);
        engine.press(Action::Drop);
        engine.release(Action::Drop);
    }
};

} // namespace

class SoundCuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SDL_AUDIODRIVER", "none"); }

    void musicPlaysOnlyWhileAGameRuns()
    {
        Listener listener;
        QVERIFY(!listener.hearsMusic() && !listener.wantsDevice());
        listener.session.play(listener.session.setupFor(GameKind::Marathon));
        QVERIFY(listener.hearsMusic());
        listener.session.pauseControl().pause();
        QVERIFY(!listener.hearsMusic() && !listener.wantsDevice());
        listener.session.pauseControl().resume();
        listener.clock.runCountdown(listener.engine);
        QVERIFY(listener.hearsMusic());
        while (listener.engine.isUnderway())
            listener.drop();
        QVERIFY(!listener.hearsMusic() && !listener.wantsDevice());

        listener.replayPlayer.load(ReplayCursor(listener.engine.playthrough().replay()));
        listener.replayPlayer.setPlaying(true);
        QVERIFY(!listener.hearsMusic() && listener.wantsDevice());
        listener.replayPlayer.setPlaying(false);
        listener.session.watch(GameKind::Marathon);
        QVERIFY(listener.hearsMusic());
    }

    void switchesAndVolumesActAtOnce_data()
    {
        QTest::addColumn<int>("volume");
        QTest::addColumn<int>("musicVolume");
        QTest::addColumn<bool>("music");
        QTest::addColumn<bool>("muted");
        QTest::addColumn<bool>("hearsEffects");
        QTest::addColumn<bool>("hearsMusic");
        QTest::newRow("effects at 0") << 0 << 60 << true << false << false << true;
        QTest::newRow("music at 0") << 60 << 0 << true << false << true << false;
        QTest::newRow("music off") << 60 << 60 << false << false << true << false;
        QTest::newRow("neither") << 0 << 60 << false << false << false << false;
        QTest::newRow("muted") << 60 << 60 << true << true << false << false;
    }

    void switchesAndVolumesActAtOnce()
    {
        QFETCH(int, volume);
        QFETCH(int, musicVolume);
        QFETCH(bool, music);
        QFETCH(bool, muted);
        QFETCH(bool, hearsEffects);
        QFETCH(bool, hearsMusic);
        Listener listener;
        listener.session.play(listener.session.setupFor(GameKind::Marathon));
        listener.preferences.change([&](Options& options) {
            options.volume = volume;
            options.musicVolume = musicVolume;
            options.music = music;
            options.muted = muted;
        });
        QCOMPARE(listener.hearsMusic(), hearsMusic);
        QCOMPARE(listener.wantsDevice(), hearsEffects || hearsMusic);
        listener.drop();
        QCOMPARE(peakOf(render(listener.player.mixer(), 100ms)) > 0.14F, hearsEffects);
    }

    void thePaceRisesWithTheLevelAndInDanger()
    {
        const auto paceAt = [](int level, int rows) {
            return musicPaceOf(Game(modernRules(), {.level = level, .board = stackOf(rows)}));
        };
        QCOMPARE(paceAt(modernWithoutGravity, 0), 1.0F);
        QCOMPARE(paceAt(1, 15), 1.0F);
        QCOMPARE(paceAt(1, 16), 1.2F);
        QCOMPARE(paceAt(5, 0), 1.1F);
        QCOMPARE(paceAt(20, 0), 1.35F);
        QCOMPARE(paceAt(20, 16), 1.62F);
    }

    void theMusicFollowsTheGamesPace()
    {
        const auto heardAt = [](int level) {
            Listener listener;
            listener.session.play(listener.session.setupFor(GameKind::Practice));
            listener.engine.submit(SetLevel{level});
            return render(listener.player.mixer(), 1s);
        };
        QVERIFY(isATuneAt(1.0F, heardAt(1)));
        QVERIFY(isATuneAt(musicPaceOf(Game(modernRules(), {.level = 9})), heardAt(9)));
    }

    void eachGameBringsAnotherTune()
    {
        Listener listener;
        const auto nextGame = [&] {
            listener.session.play(listener.session.setupFor(GameKind::Marathon));
            Samples samples = render(listener.player.mixer(), 1s);
            listener.session.pauseControl().pause();
            renderAll(listener.player.mixer());
            return samples;
        };
        const Samples first = nextGame();
        const Samples second = nextGame();
        QVERIFY(isATuneAt(1.0F, second));
        QVERIFY(first != second);
    }

    void onlyTheLiveEngineIsHeard()
    {
        Listener listener;
        listener.cues.follow(&listener.engine, false);
        listener.session.play(listener.session.setupFor(GameKind::Marathon));
        QVERIFY(!listener.hearsMusic() && listener.wantsDevice());
        listener.cues.follow(nullptr, false);
        listener.drop();
        QVERIFY(!listener.wantsDevice());
        QCOMPARE(peakOf(render(listener.player.mixer(), 100ms)), 0.0F);
    }

    void passingTheRecordIsHeard()
    {
        Listener listener;
        listener.preferences.set(&Options::music, false);
        listener.session.play(listener.session.setupFor(GameKind::Marathon));
        listener.cues.announceRecord();
        QVERIFY(renderAll(listener.player.mixer()) == samplesOf({SoundEffect::Record}, Options().volume));
    }

    void aVolumeChangedOutsideAGameIsHeard()
    {
        Listener listener;
        listener.preferences.set(&Options::volume, 40);
        QVERIFY(listener.wantsDevice());
        QVERIFY(renderAll(listener.player.mixer()) == samplesOf(soundOf(Cue::Preview), 40));
        listener.preferences.set(&Options::musicVolume, 40);
        QVERIFY(listener.hearsMusic());
        QTRY_VERIFY_WITH_TIMEOUT(!listener.wantsDevice(), 30'000);
        QVERIFY(!listener.hearsMusic());
    }

    void aPreviewDoesNotRunOnIntoAPause()
    {
        Listener listener;
        listener.preferences.set(&Options::musicVolume, 40);
        listener.session.play(listener.session.setupFor(GameKind::Marathon));
        listener.session.pauseControl().pause();
        QVERIFY(!listener.hearsMusic() && !listener.wantsDevice());
    }
};

FANGKUAI_TEST(SoundCuesTest, QCoreApplication)
#include "SoundCuesTest.moc"
