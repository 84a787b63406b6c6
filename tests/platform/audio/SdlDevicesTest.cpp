#include "platform/audio/SoundPlayer.h"
#include "platform/audio/Waveform.h"
#include "platform/input/Gamepads.h"
#include "support/Suite.h"
#include "support/VirtualPad.h"

#include <QScopedValueRollback>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include "platform/audio/SilentServer.h"

#include <sys/stat.h>

#include <csignal>
#endif

#include <algorithm>
#include <span>

using namespace fangkuai;
using test::VirtualPad;

namespace {

struct Change {
    int pad;
    PadButton button;
    bool down;

    friend bool operator==(const Change&, const Change&) = default;
};
using Changes = std::vector<Change>;

struct WatchedPads : Gamepads {
    WatchedPads()
    {
        connect(this, &Gamepads::buttonChanged, this,
                [this](int pad, PadButton button, bool down) { changes.push_back({pad, button, down}); });
        setActive(true);
    }

    Changes changes;
};

/// Counts the samples from the first sound to the last in a file of SDL's disk driver.
std::ptrdiff_t samplesHeardIn(const QString& path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const std::span samples(reinterpret_cast<const float*>(bytes.constData()), bytes.size() / sizeof(float));
    const auto isHeard = [](float sample) { return sample != 0; };
    const auto first = std::ranges::find_if(samples, isHeard);
    const auto last = std::find_if(samples.rbegin(), samples.rend(), isHeard).base();
    return std::max<std::ptrdiff_t>(last - first, 0);
}

/// The first sample of every sound is zero.
std::ptrdiff_t samplesHeardOf(SoundEffect effect)
{
    return Waveform({effect}).length() - 1;
}

} // namespace

class SdlDevicesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString recording_;

private slots:
    void init()
    {
        recording_ = folder_.filePath(QString::fromLatin1(QTest::currentTestFunction()));
        SDL_setenv("SDL_AUDIODRIVER", "disk", SDL_TRUE);
        SDL_setenv("SDL_DISKAUDIOFILE", qUtf8Printable(recording_), SDL_TRUE);
    }

    void gameOverIsHeardToItsEndBeforeTheDeviceCloses()
    {
        SoundPlayer player;
        player.setActive(true);
        QTRY_VERIFY(player.isOpen());
        player.play(Cue::GameOver);
        player.setActive(false);
        QTRY_VERIFY(!player.isOpen());
        QCOMPARE(samplesHeardIn(recording_), samplesHeardOf(SoundEffect::GameOver));
        QVERIFY(!SDL_WasInit(SDL_INIT_AUDIO));
    }

    void tenQuickDropsLeaveNoTrailingSounds()
    {
        SoundPlayer player;
        player.setActive(true);
        QTRY_VERIFY(player.isOpen());
        // Holds up the audio thread, as a stalled device would. The only open device has the first free id.
        constexpr SDL_AudioDeviceID device = 2;
        QCOMPARE(SDL_GetAudioDeviceStatus(device), SDL_AUDIO_PLAYING);
        SDL_LockAudioDevice(device);
        for (int drop = 0; drop < 10; ++drop)
            player.play({.kind = Event::Kind::Locked, .lock = {.dropRows = 18}});
        SDL_UnlockAudioDevice(device);
        player.setActive(false);
        QTRY_VERIFY(!player.isOpen());
        QCOMPARE(samplesHeardIn(recording_), samplesHeardOf(SoundEffect::Drop));
    }

    void volumeZeroAsksForNoDevice()
    {
        SoundPlayer player;
        const QSignalSpy wishes(&player, &SoundPlayer::deviceWanted);
        player.setVolume(0);
        player.setActive(true);
        player.play(Cue::Go);
        QCOMPARE(wishes.count(), 0);

        player.setVolume(50);
        QTRY_VERIFY(player.isOpen());
        player.setVolume(0);
        QTRY_VERIFY(!player.isOpen());
        QCOMPARE(samplesHeardIn(recording_), 0);
    }

    void musicAloneOpensTheDeviceAndFadesBeforeItCloses()
    {
        SoundPlayer player;
        player.setVolume(0);
        player.setMusicPlaying(true);
        // By its size, for on Windows the file cannot be read while SDL has it.
        QTRY_VERIFY(player.isOpen() && QFileInfo(recording_).size() > 20'000);
        player.setMusicPlaying(false);
        QTRY_VERIFY(!player.isOpen());
        QCOMPARE_GT(samplesHeardIn(recording_), samplesIn(Millis(350)));
        QVERIFY(!SDL_WasInit(SDL_INIT_AUDIO));
    }

    void aDeviceThatIsMissingAtFirstIsFoundLater()
    {
        SDL_setenv("SDL_DISKAUDIOFILE", qUtf8Printable(recording_ + "/device"), SDL_TRUE);
        SoundPlayer player;
        player.setActive(true);
        QVERIFY(!QTest::qWaitFor([&] { return player.isOpen(); }, 300));
        QVERIFY(QDir().mkdir(recording_));
        QTRY_VERIFY_WITH_TIMEOUT(player.isOpen(), 30'000);
        player.setActive(false);
        QTRY_VERIFY(!player.isOpen());
    }

    void aLostDeviceIsReopened()
    {
#ifdef Q_OS_LINUX
        // A pipe that loses its reader fails to be written to, which SDL takes for unplugged headphones.
        QVERIFY(std::signal(SIGPIPE, SIG_IGN) != SIG_ERR);
        QCOMPARE(mkfifo(qPrintable(recording_), S_IRUSR | S_IWUSR), 0);
        QFile reader(recording_);
        QVERIFY(reader.open(QIODevice::ReadWrite));
        SoundPlayer player;
        player.setActive(true);
        QTRY_VERIFY(player.isOpen());
        QVERIFY(reader.remove());
        QTRY_VERIFY(QFile::exists(recording_) && player.isOpen());
        player.play(Cue::Go);
        player.setActive(false);
        QTRY_VERIFY(!player.isOpen());
        QCOMPARE(samplesHeardIn(recording_), samplesHeardOf(SoundEffect::Go));
#else
        QSKIP("Needs a named pipe");
#endif
    }

    void aPadPluggedInLaterGivesEveryButton()
    {
        WatchedPads pads;
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
        const QSignalSpy counts(&pads, &Gamepads::countChanged);
        VirtualPad pad;
        QTRY_COMPARE(pads.count(), 1);
        QCOMPARE(counts.count(), 1);
        for (std::size_t index = 0; index < PadButtons().size(); ++index) {
            const auto button = static_cast<PadButton>(index);
            pads.changes.clear();
            pad.press(button);
            QTRY_COMPARE(pads.changes, (Changes{{0, button, true}}));
            pad.release(button);
            QTRY_COMPARE(pads.changes, (Changes{{0, button, true}, {0, button, false}}));
        }
        pads.changes.clear();
        pad.tilt(0, -1);
        QTRY_COMPARE(pads.changes, (Changes{{0, PadButton::Up, true}}));
    }

    /// SDL 3.4 hears of new devices only while events are pumped. A pump that attaches a pad stands in for it.
    void aPadIsFoundWithoutSoundIfOnlyPumpingEventsRevealsIt()
    {
        auto& pump = const_cast<Sdl*>(Sdl::instance())->PumpEvents;
        const QScopedValueRollback standIn(
            pump, +[] {
                [[maybe_unused]] static const int device = SDL_JoystickAttachVirtual(
                    SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
            });
        const WatchedPads pads;
        QTRY_COMPARE(pads.count(), 1);
    }

    void theRawInputDriverIsOff()
    {
        QVERIFY(Sdl::instance() != nullptr);
        QVERIFY(!SDL_GetHintBoolean(SDL_HINT_JOYSTICK_RAWINPUT, SDL_TRUE));
    }

    void unpluggingReleasesAndLeavesTheOtherPadItsNumber()
    {
        VirtualPad first;
        VirtualPad second;
        WatchedPads pads;
        const QSignalSpy unplugged(&pads, &Gamepads::unplugged);
        QTRY_COMPARE(pads.count(), 2);
        first.press(PadButton::Left);
        QTRY_COMPARE(pads.changes.size(), 1U);
        first.unplug();
        QTRY_COMPARE(unplugged.count(), 1);
        QCOMPARE(pads.count(), 1);
        second.press(PadButton::South);
        QTRY_COMPARE(pads.changes,
                     (Changes{{0, PadButton::Left, true}, {0, PadButton::Left, false}, {1, PadButton::South, true}}));
    }

    void anInactiveWindowHoldsNoButtonAndMissesNoUnplugging()
    {
        VirtualPad pad;
        WatchedPads pads;
        const QSignalSpy unplugged(&pads, &Gamepads::unplugged);
        QTRY_COMPARE(pads.count(), 1);
        pad.press(PadButton::Right);
        QTRY_COMPARE(pads.changes.size(), 1U);
        pads.setActive(false);
        QCOMPARE(pads.changes, (Changes{{0, PadButton::Right, true}, {0, PadButton::Right, false}}));

        pads.changes.clear();
        pads.setActive(true);
        QTRY_COMPARE(pads.changes, (Changes{{0, PadButton::Right, true}}));

        pads.setActive(false);
        pad.unplug();
        pads.setActive(true);
        QTRY_COMPARE(unplugged.count(), 1);
    }

    // Last: it leaves a thread waiting, with which the process has to exit.
    void aServerThatNeverAnswersHoldsNothingUp()
    {
#ifdef Q_OS_LINUX
        static const test::SilentServer server;
        qputenv("SDL_AUDIODRIVER", "pulseaudio");
        qputenv("PULSE_SERVER", server.address());
        qputenv("PULSE_COOKIE", QFile::encodeName(recording_));
        {
            SoundPlayer player;
            player.setActive(true);
            QTRY_VERIFY(server.hasClient());
            player.play(Cue::Go);
            player.setActive(false);

            const VirtualPad pad;
            const WatchedPads pads;
            QTRY_COMPARE(pads.count(), 1);
            QVERIFY(!player.isOpen());
        }
        QVERIFY(!SDL_WasInit(SDL_INIT_AUDIO));
#else
        QSKIP("Needs PulseAudio's client library");
#endif
    }
};

FANGKUAI_TEST(SdlDevicesTest, QCoreApplication)
#include "SdlDevicesTest.moc"
