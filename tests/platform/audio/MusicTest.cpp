#include "data/profile/Options.h"
#include "platform/audio/Listening.h"
#include "platform/audio/Playlist.h"
#include "platform/audio/SoundPlayer.h"
#include "platform/audio/TuneReader.h"
#include "support/Suite.h"

#include <QDir>
#include <QTest>

#include <set>
#include <thread>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

/// The MIDI numbers of the note written 1, by indexOf(Instrument).
constexpr std::array tonics{74, 74, 62, 50, 74};

double hertzOf(double midiNote)
{
    return 440 * std::exp2((midiNote - 69) / 12);
}

/// Returns a tune of one part, in bars of four steps that last a quarter of a second each.
Tune soloOf(const QString& part)
{
    return std::get<Tune>(readTune("tempo 120\nbeats 2\nphrase a\n" + part + "\nplay a"));
}
constexpr std::size_t soloStep = sampleRate / 4;

struct PlayingMixer : Mixer {
    explicit PlayingMixer(std::vector<Tune> tunes) : Mixer(std::move(tunes)) { music().setPlaying(true); }
};

Samples openingOf(const Tune& tune)
{
    PlayingMixer mixer({tune});
    return render(mixer, 1s);
}

/// Renders the fade that a change begins with, and returns the second that follows it.
Samples openingAfterFade(Mixer& mixer)
{
    constexpr std::size_t fadeBlocks = samplesIn(400ms) / Mixer::blockSamples + 1;
    Samples fade(fadeBlocks * Mixer::blockSamples);
    mixer.render(fade);
    return render(mixer, 1s);
}

/// Returns by how much the strongest frequency within a semitone of \a midiNote misses it.
int centsOff(int midiNote, Excerpt samples)
{
    std::pair<double, int> strongest;
    for (int cents = -100; cents <= 100; cents += 2)
        strongest = std::max(strongest, {amplitudeAt(hertzOf(midiNote + cents / 100.0), samples), cents});
    return std::abs(strongest.second);
}

/// Returns the number of samples from each sound that follows a silence to the next one.
std::vector<int> gapsBetweenNotesIn(const Samples& samples)
{
    std::vector<int> gaps;
    int lastNote = 0;
    int lastSound = 0;
    for (int i = 0; i < std::ssize(samples); ++i) {
        if (samples[i] != 0 && i - std::exchange(lastSound, i) > samplesIn(10ms))
            gaps.push_back(i - std::exchange(lastNote, i));
    }
    return gaps;
}

/// The largest step from one sample to the next of a bass note at full volume, with a little to spare.
constexpr float smoothBassJump = 0.003F;

} // namespace

class MusicTest : public QObject {
    Q_OBJECT

    /// A tune at full volume, and the first step of what follows it.
    struct Recording {
        Tune tune;
        Samples samples;
        std::size_t stepSamples = 0;

        [[nodiscard]] Excerpt step(std::size_t index) const
        {
            return Excerpt(samples).subspan(index * stepSamples, stepSamples);
        }
    };
    /// The playlist comes first, and then the places.
    std::vector<Recording> recordings_;
    std::vector<Tune> placeTunes_;

    void record(const Tune& tune, Mixer& mixer)
    {
        // The step after the seam must be whole, although stepTime() is rounded.
        recordings_.push_back({tune, render(mixer, tune.stepTime() * (tune.steps.size() + 2)),
                               static_cast<std::size_t>(std::lround(sampleRate * 30.0 / tune.beatsPerMinute))});
    }
    [[nodiscard]] const Tune& tuneOf(Place place) const { return placeTunes_[indexOf(place)]; }

private slots:
    void initTestCase()
    {
        const std::vector<Tune> tunes = readPlaylist();
        QCOMPARE(std::ssize(tunes), QDir(FANGKUAI_SOURCE_DIR "/resources/music").entryList(QDir::Files).size());
        QCOMPARE_GE(tunes.size(), 3U);
        for (std::size_t i = 0; i < tunes.size(); ++i) {
            PlayingMixer mixer({tunes[i], tunes[(i + 1) % tunes.size()]});
            record(tunes[i], mixer);
        }
        for (const Place place : allPlaces) {
            placeTunes_.push_back(readTuneOf(place).value_or(Tune()));
            QVERIFY(!tuneOf(place).steps.empty());
            PlayingMixer mixer(tunes);
            mixer.music().setPlace(place);
            record(tuneOf(place), mixer);
        }
    }

    void everyTuneLastsAMinuteWithMelodyBassAndRhythm()
    {
        for (const Recording& recording : recordings_) {
            const auto notesOf = [&](Instrument instrument) {
                return std::ranges::count(recording.tune.steps, NoteEvent::Kind::Note,
                                          [&](const Tune::Row& step) { return step[indexOf(instrument)].kind; });
            };
            const auto length = recording.tune.stepTime() * recording.tune.steps.size();
            qInfo("%.1f s", length.count());
            QCOMPARE_GE(length.count(), 60.0);
            QCOMPARE_GT(notesOf(Instrument::Flute) + notesOf(Instrument::Zither), 60);
            QCOMPARE_GT(notesOf(Instrument::Bass), 30);
            QCOMPARE_GT(notesOf(Instrument::Block), 60);
        }
    }

    void everyInstrumentIsInTune()
    {
        const QStringList names{"flute", "zither", "lute", "bass", "block"};
        constexpr std::array semitones{-5, -3, 0, 2, 4, 7, 9, 12};
        int worst = 0;
        for (const Instrument instrument : allInstruments) {
            PlayingMixer mixer({soloOf(names[indexOf(instrument)] + " 5, . 6, . | 1 . 2 . | 3 . 5 . | 6 . 1' .")});
            for (const int semitone : semitones)
                worst = std::max(worst, centsOff(tonics[indexOf(instrument)] + semitone, render(mixer, 500ms)));
        }
        QCOMPARE_LE(worst, 2);
    }

    void everyWrittenNoteIsHeardInItsStep()
    {
        int notes = 0;
        for (const Recording& recording : recordings_) {
            for (std::size_t step = 0; step < recording.tune.steps.size(); ++step) {
                // The block is too brief to have a pitch among the others.
                for (const Instrument part :
                     {Instrument::Flute, Instrument::Zither, Instrument::Lute, Instrument::Bass}) {
                    const NoteEvent event = recording.tune.steps[step][indexOf(part)];
                    if (event.kind != NoteEvent::Kind::Note)
                        continue;
                    const auto heard = [&](int offset) {
                        return amplitudeAt(hertzOf(tonics[indexOf(part)] + event.semitones + offset),
                                           recording.step(step));
                    };
                    const double written = heard(0);
                    const double neighbour = std::max(heard(-1), heard(1));
                    QVERIFY2(written > 0.008 && written > 2 * neighbour,
                             qPrintable(QString("step %1: %2 beside %3").arg(step).arg(written).arg(neighbour)));
                    ++notes;
                }
            }
        }
        qInfo("%d notes", notes);
    }

    void tunesEndSoftlyAndTheNextComesInOnTime()
    {
        for (const Recording& recording : recordings_) {
            const std::size_t seam = recording.tune.steps.size() * recording.stepSamples;
            const Excerpt samples = recording.samples;
            const float jump = largestJumpIn(samples.subspan(seam - samplesIn(10ms), samplesIn(10ms) + 2));
            qInfo("jump of %.5f", jump);
            QCOMPARE_LT(jump, 0.001F);
            QCOMPARE_GT(peakOf(samples.subspan(seam, samplesIn(20ms))), 0.03F);
        }
    }

    void aNoteHeldToTheEndDoesNotClickAtTheLoop()
    {
        PlayingMixer mixer({soloOf("bass . . . 2")});
        const Samples samples = render(mixer, 1500ms);
        QCOMPARE_GT(peakOf(Excerpt(samples).subspan(4 * soloStep, samplesIn(10ms))), 0.02F);
        QCOMPARE_LT(largestJumpIn(samples), smoothBassJump);
    }

    void tunesTakeTurns()
    {
        PlayingMixer mixer({soloOf("flute 1 - - ."), soloOf("flute 5 - - .")});
        for (const int note : {74, 81, 74})
            QCOMPARE_GT(amplitudeAt(hertzOf(note), render(mixer, 1s)), 0.015);
    }

    void aChangeOfTuneFadesToTheTopOfTheNext()
    {
        PlayingMixer mixer({soloOf("bass 1 - - - | - - - -"), soloOf("bass 2 . . . | . . . .")});
        // Before anything was heard, there is nothing to skip.
        mixer.music().changeTune();
        Samples samples = render(mixer, 250ms);
        QCOMPARE_LE(centsOff(50, samples), 4);
        mixer.music().changeTune();
        render(mixer, 1s, samples);
        QCOMPARE_LE(centsOff(52, Excerpt(samples).last(samplesIn(600ms))), 4);
        QCOMPARE_LT(largestJumpIn(samples), smoothBassJump);
    }

    void everyPlaceHasATuneOfItsOwn()
    {
        std::set<int> tempos;
        std::set<int> finalNotes;
        for (const Tune& tune : placeTunes_) {
            const auto isThis = [&](const Recording& recording) { return recording.tune.steps == tune.steps; };
            QCOMPARE(std::ranges::count_if(recordings_, isThis), 1);
            QCOMPARE_LE((tune.stepTime() * tune.steps.size()).count(), 100.0);
            tempos.insert(tune.beatsPerMinute);
            int finalNote = 0;
            for (const Tune::Row& step : tune.steps) {
                if (const NoteEvent bass = step[indexOf(Instrument::Bass)]; bass.kind == NoteEvent::Kind::Note)
                    finalNote = (bass.semitones + 12) % 12;
            }
            finalNotes.insert(finalNote);
        }
        QCOMPARE(tempos.size(), allPlaces.size());
        // The scale has only five modes for the six places.
        QCOMPARE(finalNotes.size(), 5U);
    }

    void aPlaceLoopsItsTune()
    {
        for (const Recording& recording : std::span(recordings_).last(allPlaces.size())) {
            Samples difference(recording.stepSamples / 2);
            std::ranges::transform(recording.step(0).first(difference.size()),
                                   recording.step(recording.tune.steps.size()), difference.begin(), std::minus());
            // The attacks differ slightly, because the mixer's blocks divide them elsewhere.
            QCOMPARE_LT(peakOf(difference), peakOf(recording.step(0)) / 10);
        }
    }

    void thePlayerPlaysEachPlaceFromItsStart()
    {
        SoundPlayer player;
        // Going past the player keeps it from opening a device.
        player.mixer().music().setPlaying(true);
        render(player.mixer(), 1s);
        for (const Place place : allPlaces) {
            player.setPlace(place);
            QVERIFY(openingAfterFade(player.mixer()) == openingOf(tuneOf(place)));
        }
        player.setPlace(std::nullopt);
        const Samples heard = openingAfterFade(player.mixer());
        QVERIFY(std::ranges::any_of(readPlaylist(), [&](const Tune& tune) { return openingOf(tune) == heard; }));
    }

    void thePlaylistFadesForAPlaceAndThenGoesOn()
    {
        const std::vector tunes{soloOf("bass 1 - - - | - - - -"), soloOf("flute 2 - - - | - - - -"),
                                soloOf("flute 5 - - -")};
        PlayingMixer mixer(tunes);
        Samples samples = render(mixer, 250ms);
        mixer.music().setPlace(Place::Shore);
        render(mixer, 400ms, samples);
        QCOMPARE_LT(largestJumpIn(samples), smoothBassJump);
        render(mixer, 1s);
        mixer.music().setPlace(std::nullopt);
        QVERIFY(openingAfterFade(mixer) == openingOf(tunes[1]));
        mixer.music().changeTune();
        QVERIFY(openingAfterFade(mixer) == openingOf(tunes[2]));
    }

    void neitherTheSamePlaceNorAChangeOfTuneDisturbsAPlace()
    {
        PlayingMixer unbroken({tuneOf(Place::Garden)});
        PlayingMixer mixer({soloOf("bass 1 - - -")});
        mixer.music().changeTune();
        for (int second = 0; second < 3; ++second) {
            mixer.music().setPlace(Place::Garden);
            mixer.music().changeTune();
            QVERIFY(render(mixer, 1s) == render(unbroken, 1s));
        }
    }

    void aPlaceLeftInSilenceBeginsAnew()
    {
        PlayingMixer mixer({soloOf("bass 1 - - -")});
        mixer.music().setPlace(Place::Grove);
        render(mixer, 1s);
        mixer.music().setPlaying(false);
        renderAll(mixer);
        mixer.music().setPlace(std::nullopt);
        mixer.music().setPlace(Place::Grove);
        mixer.music().setPlaying(true);
        QVERIFY(render(mixer, 1s) == openingOf(tuneOf(Place::Grove)));
    }

    /// ThreadSanitizer is the judge of this one.
    void placesChangeWhileAnotherThreadRenders()
    {
        PlayingMixer mixer({soloOf("bass 1 - - -")});
        std::atomic<bool> done = false;
        std::thread audio([&] {
            while (!done)
                render(mixer, 10ms);
        });
        for (const Place place : allPlaces) {
            mixer.music().setPlace(place);
            std::this_thread::sleep_for(10ms);
        }
        done = true;
        audio.join();
        QCOMPARE_GT(peakOf(render(mixer, 1s)), 0.0F);
    }

    void aPauseFadesAndLosesNoTime()
    {
        const Tune tune = soloOf("bass 1 - 2 - | 1 6, 5, .");
        PlayingMixer unbroken({tune});
        const Samples expected = render(unbroken, 2s);

        PlayingMixer mixer({tune});
        Samples samples = render(mixer, 100ms);
        mixer.music().setPlaying(false);
        const Samples fade = renderAll(mixer);
        QCOMPARE_GT(peakOf(fade), 0.02F);
        QCOMPARE_LT(std::ssize(fade), samplesIn(500ms));
        samples.insert(samples.end(), fade.begin(), fade.end());
        QCOMPARE(peakOf(render(mixer, 3s)), 0.0F);

        mixer.restart({});
        mixer.music().setPlaying(true);
        samples.resize(expected.size());
        mixer.render(std::span(samples).subspan(samplesIn(100ms) + fade.size()));
        QCOMPARE_LT(largestJumpIn(samples), smoothBassJump);
        for (std::size_t i = samples.size() / 2; i < samples.size(); ++i)
            samples[i] -= expected[i];
        QCOMPARE_LT(peakOf(Excerpt(samples).last(samples.size() / 2)), 0.002F);
    }

    void thePaceGlidesToANewTempo()
    {
        PlayingMixer mixer({soloOf("block 1 1 1 1")});
        Samples samples = render(mixer, 600ms);
        mixer.music().setPace(1.25F);
        render(mixer, 3s, samples);
        const std::vector<int> gaps = gapsBetweenNotesIn(samples);
        QCOMPARE(gaps[1], samplesIn(250ms));
        QCOMPARE_GT(gaps[4], samplesIn(225ms));
        QCOMPARE(gaps.back(), samplesIn(200ms));
    }

    void thePaceLeavesThePitchAlone()
    {
        PlayingMixer mixer({soloOf("zither 5 - - -")});
        mixer.music().setPace(1.6F);
        QCOMPARE_LE(centsOff(81, render(mixer, 500ms)), 2);
    }

    void halfTheVolumeIsTwelveDecibelsLess()
    {
        PlayingMixer mixer({recordings_.front().tune});
        mixer.music().setVolume(50);
        const Samples half = render(mixer, 1s);
        const double difference = levelOf(Excerpt(recordings_.front().samples).first(half.size())) - levelOf(half);
        QCOMPARE_LT(std::abs(difference - 12), 0.1);
    }

    void everyEffectAtOnceOnTopOfTheMusicDoesNotClip()
    {
        PlayingMixer mixer({recordings_.front().tune});
        float peak = 0;
        for (int volley = 0; volley < 5; ++volley) {
            for (std::size_t effect = 0; effect < effectCount; ++effect)
                mixer.effects().play({static_cast<SoundEffect>(effect), 4}, {});
            peak = std::max(peak, peakOf(render(mixer, 710ms)));
        }
        qInfo("peak %.2f", peak);
        QCOMPARE_LT(peak, 0.95F);
        // The limiter is only at work during an effect.
        for (const Recording& recording : recordings_)
            QCOMPARE_LT(peakOf(recording.samples), 0.3F);
    }

    void byDefaultEveryEffectStandsAboveTheMusic()
    {
        const Options options;
        double music = -100;
        for (const Recording& recording : recordings_) {
            const double level = levelOf(recording.samples) + 20 * std::log10(gainOfVolume(options.musicVolume));
            qInfo("music %.1f dB", level);
            QCOMPARE_GT(level, -40.0);
            music = std::max(music, level);
        }
        for (std::size_t index = 0; index < effectCount; ++index) {
            const auto effect = static_cast<SoundEffect>(index);
            const double lead = loudestLevelOf(samplesOf({effect, 1}, options.volume)) - music;
            qInfo("effect %d leads by %.1f dB", static_cast<int>(index), lead);
            QCOMPARE_GT(lead, effect == SoundEffect::Move || effect == SoundEffect::Turn ? 3.0 : 7.0);
        }
    }

    void effectsAreHeardAtTheirLevelByDefault()
    {
        const auto peakLevelOf = [](SoundEffect effect) {
            return 20 * std::log10(peakOf(samplesOf({effect}, Options().volume)));
        };
        qInfo("drop %.1f dB, lock %.1f dB", peakLevelOf(SoundEffect::Drop), peakLevelOf(SoundEffect::Lock));
        QCOMPARE_LT(std::abs(peakLevelOf(SoundEffect::Drop) + 12.5), 0.5);
        QCOMPARE_LT(std::abs(peakLevelOf(SoundEffect::Lock) + 17.5), 0.5);
    }
};

FANGKUAI_TEST(MusicTest, QCoreApplication)
#include "MusicTest.moc"
