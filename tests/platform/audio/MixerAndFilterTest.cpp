#include "platform/audio/Listening.h"
#include "platform/input/PadFilter.h"
#include "support/Suite.h"

#include <QTest>

#include <set>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using enum PadButton;

namespace {

using Presses = std::vector<PadButton>;

int cyclesIn(const Samples& samples)
{
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        cycles += samples[i - 1] < 0 && samples[i] >= 0;
    return cycles;
}

PadSample holding(std::initializer_list<PadButton> buttons)
{
    PadSample sample;
    for (const PadButton button : buttons)
        sample.buttons.set(indexOf(button));
    return sample;
}

PadSample stick(double x, double y)
{
    return {.stickX = x, .stickY = y};
}

Presses pressesIn(const std::vector<PadSample>& samples, Millis spacing = 16ms)
{
    PadFilter filter;
    Presses presses;
    PadButtons before;
    Millis now{};
    for (const PadSample& sample : samples) {
        const PadButtons held = filter.update(sample, now += spacing);
        for (std::size_t button = 0; button < held.size(); ++button) {
            if (held[button] && !before[button])
                presses.push_back(static_cast<PadButton>(button));
        }
        before = held;
    }
    return presses;
}

} // namespace

/// Tests the parts of sound and gamepads that need neither SDL nor a thread.
class MixerAndFilterTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsShortSoftSmoothAndItsOwn()
    {
        std::vector<Sound> sounds{
            {SoundEffect::Clear, 2}, {SoundEffect::Clear, 3}, {SoundEffect::Clear, 4}, {SoundEffect::Combo, 99}};
        for (std::size_t effect = 0; effect < effectCount; ++effect)
            sounds.push_back({static_cast<SoundEffect>(effect), 1});
        std::set<Samples> heard;
        for (const Sound sound : sounds) {
            const Samples samples = samplesOf(sound);
            QCOMPARE_LT(std::ssize(samples), sampleRate * 3 / 2);
            QCOMPARE_GT(peakOf(samples), 0.08F);
            QCOMPARE_LT(peakOf(samples), 0.85F);
            QCOMPARE_LT(largestJumpIn(samples), 0.25F);
            QVERIFY(heard.insert(samples).second);
        }
    }

    void aComboRises()
    {
        for (int combo = 1; combo < 10; ++combo)
            QCOMPARE_LT(cyclesIn(samplesOf({SoundEffect::Combo, combo})),
                        cyclesIn(samplesOf({SoundEffect::Combo, combo + 1})));
    }

    void aClearIsHeardInProportion()
    {
        for (int rows = 1; rows < 4; ++rows) {
            const Samples smaller = samplesOf({SoundEffect::Clear, rows});
            const Samples larger = samplesOf({SoundEffect::Clear, rows + 1});
            QCOMPARE_GT(larger.size(), smaller.size());
            QCOMPARE_GT(loudestLevelOf(larger), loudestLevelOf(smaller) + 0.5);
        }
    }

    void tenQuickDropsNeitherClickNorTrail()
    {
        Mixer mixer;
        Samples samples;
        for (int drop = 0; drop < 10; ++drop) {
            render(mixer, Millis(6 + drop), samples);
            mixer.effects().play({SoundEffect::Drop}, {});
        }
        const Samples tail = renderAll(mixer);
        QCOMPARE(tail.size(), samplesOf({SoundEffect::Drop}).size());
        samples.insert(samples.end(), tail.begin(), tail.end());
        QCOMPARE_LT(largestJumpIn(samples), 0.06F);
    }

    void mutingDoesNotClick()
    {
        Mixer mixer;
        Samples samples;
        mixer.effects().play({SoundEffect::Drop}, {});
        render(mixer, 6ms, samples);
        QCOMPARE_GT(std::abs(samples.back()), 0.1F);
        mixer.effects().setVolume(0);
        render(mixer, 10ms, samples);
        QCOMPARE_LT(largestJumpIn(samples), 0.06F);
        QCOMPARE(peakOf(renderAll(mixer)), 0.0F);
    }

    void aLateDevicePlaysOnlyWhatIsRecent()
    {
        const EffectTrack::TimePoint start;
        Mixer mixer;
        mixer.effects().play({SoundEffect::GameOver}, start);
        mixer.effects().play({SoundEffect::Move}, start + 2s);
        mixer.restart(start + 1s);
        QVERIFY(renderAll(mixer) == samplesOf({SoundEffect::Move}));
    }

    void aLockSoundsLikeWhatItDid()
    {
        const auto soundsOfLock = [](const Lock& lock) {
            return soundsOf({.kind = Event::Kind::Locked, .lock = lock});
        };
        using Sounds = std::vector<Sound>;
        QVERIFY(soundsOfLock({}) == Sounds{{SoundEffect::Lock}});
        QVERIFY(
            soundsOfLock({.dropRows = 9, .clear = {.rows = 2, .spin = Spin::Full, .combo = 3}})
            == (Sounds{{SoundEffect::Drop}, {SoundEffect::Clear, 2}, {SoundEffect::Spin}, {SoundEffect::Combo, 3}}));
        QVERIFY(soundsOfLock({.clear = {.rows = 4, .perfect = true}})
                == (Sounds{{SoundEffect::Lock}, {SoundEffect::Perfect}}));
    }

    void aDpadRolledThroughADiagonalDropsNothing()
    {
        for (const PadButton drop : {Up, Down}) {
            QCOMPARE(pressesIn({holding({Left}), holding({Left, drop}), holding({drop}), holding({drop, Right}),
                                holding({Right})}),
                     (Presses{Left, Right}));
        }
    }

    void upCountsAtOnceWhenPressedAfresh()
    {
        QCOMPARE(pressesIn({holding({Up})}), Presses{Up});
        QCOMPARE(pressesIn({holding({Left, Up}), holding({Up}), holding({Up})}, 1s), Presses{Left});
        QCOMPARE(pressesIn({holding({Left, Up}), holding({}), holding({Up})}), (Presses{Left, Up}));
        QCOMPARE(pressesIn({holding({Up}), holding({Up, Left}), holding({Up})}), (Presses{Up, Left}));
    }

    void aThumbThatComesToRestOnDownMeansIt()
    {
        QCOMPARE(pressesIn({holding({Left, Down}), holding({Down})}, PadFilter::settleTime), (Presses{Left, Down}));
    }

    void aStickThatSpringsBackFiresOnce()
    {
        QCOMPARE(pressesIn({stick(1, 0), stick(0, 0), stick(-0.8, 0), stick(0.65, 0), stick(0, 0)}), Presses{Right});
        QCOMPARE(pressesIn({stick(0, 1), stick(0, -0.9), stick(0, -0.7), stick(0, 0)}), Presses{Down});
    }

    void aStickThrownAcrossAndHeldFiresBoth()
    {
        QCOMPARE(pressesIn({stick(1, 0), stick(-1, 0), stick(-1, 0)}, PadFilter::settleTime), (Presses{Right, Left}));
    }

    void aStickAtAnAngleDropsNothing()
    {
        QCOMPARE(pressesIn({stick(-1, 0), stick(-0.7, -0.7), stick(0, -1)}), Presses{Left});
        QCOMPARE(pressesIn({stick(0.5, -0.65), stick(0.7, -0.7)}), Presses{Right});
    }

    void aTremblingFingerPressesOnce()
    {
        QCOMPARE(pressesIn({stick(0.3, 0), stick(0.62, 0), stick(0.55, 0), stick(0.62, 0)}, 1s), Presses{Right});
        QCOMPARE(pressesIn({{.leftTrigger = 0.62}, {.leftTrigger = 0.55}, {.leftTrigger = 0.62}}),
                 Presses{LeftTrigger});
    }
};

FANGKUAI_TEST(MixerAndFilterTest, QCoreApplication)
#include "MixerAndFilterTest.moc"
