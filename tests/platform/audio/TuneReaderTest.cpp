#include "platform/audio/TuneReader.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;

class TuneReaderTest : public QObject {
    Q_OBJECT

private slots:
    void phrasesArePlayedInTheirOrder()
    {
        const auto read = readTune("# A comment\r\ntempo 90\nbeats 2\n\n"
                                   "phrase a\nflute 1 - 6, . # another\nbass\t5' . . .\n"
                                   "phrase b\nflute 2 3 . . | . . . .\n"
                                   "play b a\nplay a\n");
        QVERIFY(std::holds_alternative<Tune>(read));
        const Tune& tune = std::get<Tune>(read);
        QCOMPARE(tune.beatsPerMinute, 90);
        QCOMPARE(tune.steps.size(), 16U);

        using enum NoteEvent::Kind;
        const auto markAt = [&](int step, Instrument instrument) { return tune.steps[step][indexOf(instrument)]; };
        QCOMPARE(markAt(1, Instrument::Flute), (NoteEvent{Note, 4}));
        QCOMPARE(markAt(0, Instrument::Bass), NoteEvent{Rest});
        QCOMPARE(markAt(8, Instrument::Bass), (NoteEvent{Note, 19}));
        QCOMPARE(markAt(9, Instrument::Flute), NoteEvent{Hold});
        QCOMPARE(markAt(14, Instrument::Flute), (NoteEvent{Note, -3}));
        QCOMPARE(markAt(15, Instrument::Flute), NoteEvent{Rest});
    }

    void anErrorNamesItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        const QString head = "tempo 90\nbeats 2\nphrase a\n";
        QTest::newRow("short bar") << head + "flute 1 2 3 5 | 1 2 3" << 4 << "expected 4 steps in bar 2, found 3";
        QTest::newRow("long bar") << head + "\nflute 1 2 3 5 6" << 5 << "expected 4 steps in bar 1, found 5";
        QTest::newRow("uneven parts") << head + "flute 1 . . .\nbass 1 . . . | . . . ." << 5 << "1 bars, found 2";
        QTest::newRow("outside the scale") << head + "flute 1 4 . ." << 4 << "\"4\" is no note";
        QTest::newRow("two octaves") << head + "flute 1'' . . ." << 4 << "is no note";
        QTest::newRow("part twice") << head + "bass 1 . . .\nbass 2 . . ." << 5 << "needs a new phrase";
        QTest::newRow("part without phrase") << "bass 1 . . ." << 1 << "needs a new phrase";
        QTest::newRow("phrase twice") << head + "bass 1 . . .\nphrase a" << 5 << "of its own";
        QTest::newRow("unknown instrument") << head + "tuba 1 . . ." << 4 << "\"tuba\"";
        QTest::newRow("unknown phrase") << head + "bass 1 . . .\nplay a b" << 5 << "\"b\"";
        QTest::newRow("no tempo") << "beats 2\nphrase a" << 2 << "must come first";
        QTest::newRow("tempo in words") << "tempo fast" << 1 << "from 40 to 160";
        QTest::newRow("change of metre") << head + "beats 3" << 4 << "given before";
        QTest::newRow("no play") << head + "bass 1 . . ." << 4 << "nothing is played";
    }

    void anErrorNamesItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto read = readTune(text);
        QVERIFY(std::holds_alternative<TuneError>(read));
        const TuneError& error = std::get<TuneError>(read);
        QTEST(error.line, "line");
        QVERIFY2(error.message.contains(message), qPrintable(error.message));
    }
};

FANGKUAI_TEST(TuneReaderTest, QCoreApplication)
#include "TuneReaderTest.moc"
