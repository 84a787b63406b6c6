#include "data/formats/ReplayFile.h"
#include "support/Files.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace fangkuai;
using namespace fangkuai::test;

namespace {

QByteArray golden(std::string_view game)
{
    return contentsOf(testFilePath("golden/" + toQString(game) + replaySuffix));
}

/// Returns the error message, or an empty string if the replay was read.
QString errorOf(const OrFailure<Playthrough>& read)
{
    const auto* failure = std::get_if<Failure>(&read);
    return failure != nullptr ? failure->message : QString();
}

QByteArray withFirst(QByteArray text, const QByteArray& before, const QByteArray& after)
{
    return text.replace(text.indexOf(before), before.size(), after);
}

/// Returns \a text with the first line that the game writes today, whatever version it had.
QByteArray asVersion3(const QByteArray& text)
{
    return "fangkuai-replay 3" + text.sliced(text.indexOf('\n'));
}

/// A short finished game, and one with every kind of edit.
QByteArrayList journals()
{
    Playthrough lost(Setup::of(GameKind::Classic));
    while (!lost.match().isOver()) {
        lost.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Drop});
        lost.releaseAllKeys();
    }
    return {replayText(lost.replay()), asVersion3(golden("practice"))};
}

} // namespace

class ReplayFileTest : public QObject {
    Q_OBJECT

private slots:
    /// These files and figures never change: players' replays must play the same in every release.
    void goldenReplays_data()
    {
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("lines");
        QTest::addColumn<int>("pieces");
        QTest::newRow("classic") << Outcome::Lost << 62650 << 100 << 10 << 40;
        QTest::newRow("basic") << Outcome::Lost << 28000 << 20 << 2 << 17;
        QTest::newRow("marathon") << Outcome::Lost << 11947 << 17259 << 11 << 43;
        QTest::newRow("sprint") << Outcome::Completed << 9995 << 8859 << 40 << 105;
        QTest::newRow("ultra") << Outcome::Completed << 120000 << 3861 << 15 << 40;
        QTest::newRow("dig") << Outcome::Completed << 5535 << 9957 << 29 << 53;
        QTest::newRow("versus") << Outcome::Completed << 28790 << 6203 << 19 << 63;
        QTest::newRow("practice") << Outcome::Undecided << 4755 << 1503 << 3 << 9;
        QTest::newRow("console") << Outcome::Lost << 113863 << 1464 << 15 << 52;
        QTest::newRow("master") << Outcome::Lost << 73467 << 3858 << 18 << 74;
        QTest::newRow("custom") << Outcome::Completed << 14000 << 5885 << 12 << 28;
        QTest::newRow("league") << Outcome::Lost << 223692 << 58876 << 157 << 204;
        QTest::newRow("dig-revision-2") << Outcome::Completed << 14320 << 14070 << 78 << 161;
        QTest::newRow("handling-options") << Outcome::Lost << 9988 << 8158 << 4 << 33;
        QTest::newRow("workbench") << Outcome::Undecided << 4890 << 3412 << 4 << 11;
        QTest::newRow("journey") << Outcome::Completed << 39822 << 3052 << 9 << 25;
        QTest::newRow("journey-picture") << Outcome::Completed << 27313 << 660 << 1 << 20;
        QTest::newRow("journey-together") << Outcome::Completed << 26700 << 3762 << 16 << 39;
        QTest::newRow("moving-handicap") << Outcome::Completed << 81818 << 34821 << 46 << 96;
    }

    void goldenReplays()
    {
        const QByteArray text = golden(QTest::currentDataTag());
        const auto read = readReplay(text);
        QCOMPARE(errorOf(read), "");
        const auto& playthrough = std::get<Playthrough>(read);
        const Tally& tally = playthrough.match().game().tally();
        QTEST(playthrough.match().outcome(), "outcome");
        QTEST(static_cast<int>(playthrough.now().count()), "milliseconds");
        QTEST(static_cast<int>(tally.score), "score");
        QTEST(tally.lines, "lines");
        QTEST(tally.pieces, "pieces");
        QCOMPARE(replayText(playthrough.replay()), asVersion3(text));
    }

    void everyEditOfTheWorkbenchIsCheckedAndSpelledOneWay()
    {
        const QByteArray text = golden("workbench");
        for (const auto& [line, other] :
             {std::pair("hold Z", "hold -"), {"position T", "position -"}, {"retry new", "retry same"}})
            QVERIFY2(errorOf(readReplay(withFirst(text, line, other))).contains("no longer matches"), other);
        for (const auto& [line, other] : {std::pair("hold Z", "hold"),
                                          {"hold Z", "hold ZZ"},
                                          {"position T", "position"},
                                          {"position T", "position X"},
                                          {"retry new", "retry"},
                                          {"retry new", "retry old"}})
            QVERIFY2(errorOf(readReplay(withFirst(text, line, other))).contains("makes no sense"), other);
    }

    void aGameOfTheFirstFormatTakesTheCommandsOfLaterOnes()
    {
        for (const Command& command :
             std::vector<Command>{SetHold{}, SetPosition({}), Retry{}, Handling{.dasCut = Millis(20)}}) {
            auto game = std::get<Playthrough>(readReplay(golden("practice")));
            game.apply(Seat::First, command);
            playTidily(game, 1);
            QVERIFY(replayText(game.replay()).startsWith("fangkuai-replay 3\nrules 1\n"));
            QCOMPARE(std::get<Playthrough>(readReplay(replayText(game.replay()))).replay(), game.replay());
        }
    }

    void aResignedGameIsInTheSecondFormat()
    {
        const QByteArray text = contentsOf(testFilePath("samples/version-2/resigned.fkreplay"));
        QVERIFY(text.startsWith("fangkuai-replay 2\n"));
        const auto read = readReplay(text);
        QCOMPARE(errorOf(read), "");
        const auto& playthrough = std::get<Playthrough>(read);
        QCOMPARE(playthrough.match().outcome(), Outcome::Resigned);
        QCOMPARE(playthrough.match().game().tally().score, 20);
        QCOMPARE(replayText(playthrough.replay()), asVersion3(text));
        QVERIFY(errorOf(readReplay(withFirst(text, "resign", "unranked"))).contains("no longer matches"));
    }

    void aGameThatWasTakenOverIsInTheThirdFormat()
    {
        const QByteArray text = contentsOf(testFilePath("samples/version-3/taken-over.fkreplay"));
        const auto read = readReplay(text);
        QCOMPARE(errorOf(read), "");
        const Match& match = std::get<Playthrough>(read).match();
        QCOMPARE(match.game().tally().pieces, 15);
        QCOMPARE(match.ownTotals().pieces, 11);
        QVERIFY(!match.isRanked());
        QVERIFY(errorOf(readReplay(withFirst(text, "takeover", "unranked"))).contains("no longer matches"));
    }

    void aGameThatWasPlayedOnFromAnImportKeepsItsMomentumAndItsAttacks()
    {
        const QByteArray text = contentsOf(testFilePath("samples/version-3/played-on.fkreplay"));
        const auto read = readReplay(text);
        QCOMPARE(errorOf(read), "");
        QCOMPARE(std::get<Playthrough>(read).match().game().garbage().raisedRows(), 4);
        QCOMPARE(replayText(std::get<Playthrough>(read).replay()), text);
        for (const auto& [line, other] :
             {std::pair("momentum 1 0 0 24", "momentum 1 0 3 24"), {"attacks 0 1 4", "attacks 0 1 3"}})
            QVERIFY2(errorOf(readReplay(withFirst(text, line, other))).contains("no longer matches"), other);
    }

    void everyGameHasAGoldenReplay()
    {
        for (const GameInfo& info : allGames())
            QVERIFY(golden(info.name).contains("\ngame " + QByteArray(info.name.data(), std::ssize(info.name))));
    }

    void aJournalCutAtAnyByteIsAValidPrefix()
    {
        for (const QByteArray& text : journals()) {
            const Replay whole = std::get<Playthrough>(readReplay(text)).replay();
            const qsizetype headerSize = replayHeader(whole).size();
            for (qsizetype size = 0; size < text.size() - 1; ++size) {
                const auto read = readReplay(text.first(size));
                if (size < headerSize - 1) {
                    QVERIFY(!errorOf(read).isEmpty());
                    continue;
                }
                QCOMPARE(errorOf(read), "");
                const Replay& cut = std::get<Playthrough>(read).replay();
                QVERIFY(!cut.isFinished());
                QVERIFY(text.startsWith(replayText(cut)));
                QVERIFY(replayText(cut).size() > text.first(size).lastIndexOf('\n'));
            }
        }
    }

    void aJournalCutAtAnyLineCanBePlayedOn()
    {
        for (const QByteArray& text : journals()) {
            for (qsizetype end = text.indexOf("begin\n") + 5; end >= 0; end = text.indexOf('\n', end + 1)) {
                auto resumed = std::get<Playthrough>(readReplay(text.first(end + 1)));
                resumed.releaseAllKeys();
                playTidily(resumed, 1);
                QCOMPARE(errorOf(readReplay(replayText(resumed.replay()))), "");
            }
        }
    }

    void zerosLeftByAPowerCutCountAsACut()
    {
        const QByteArray text = golden("practice");
        QCOMPARE(replayText(std::get<Playthrough>(readReplay(text + QByteArray(512, '\0'))).replay()),
                 asVersion3(text));
    }

    void aBoardEditWithEmptyRowsOnTopReadsBack()
    {
        Playthrough playthrough(Setup::of(GameKind::Practice));
        SetBoard edit{std::vector(3 * Board::width, Cell::Empty)};
        edit.cells.front() = Cell::T;
        playthrough.apply(Seat::First, edit);
        QCOMPARE(errorOf(readReplay(replayText(playthrough.replay()))), "");
    }

    void mailAndNotepadChangeNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray text = golden("marathon");
        const auto replaced = [&](const char* before, const char* after) {
            return QByteArray(text).replace(before, after);
        };
        const auto encoded = [&](QStringConverter::Encoding encoding) {
            return QByteArray(
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(replaced("\n", "\r\n"))));
        };
        QTest::newRow("CRLF") << replaced("\n", "\r\n");
        QTest::newRow("CRLF twice") << replaced("\n", "\r\r\n");
        QTest::newRow("CR") << replaced("\n", "\r");
        QTest::newRow("blank lines") << "\n \n" + replaced("\n", "\n\n");
        QTest::newRow("trailing spaces") << replaced("\n", " \t\n");
        QTest::newRow("indented") << replaced("\n", "\n    ");
        QTest::newRow("no-break spaces") << replaced(" ", "\xC2\xA0");
        QTest::newRow("no last line end") << text.chopped(1);
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16 big-endian") << encoded(QStringConverter::Utf16BE);
    }

    void mailAndNotepadChangeNothing()
    {
        QFETCH(QByteArray, bytes);
        const auto read = readReplay(bytes);
        QCOMPARE(errorOf(read), "");
        QCOMPARE(replayText(std::get<Playthrough>(read).replay()), asVersion3(golden("marathon")));
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray text = golden("marathon");
        const QByteArray header = replayHeader(Replay{Setup::of(GameKind::Practice)});
        const char* const mismatch = "no longer matches its own checks";
        QTest::newRow("empty") << QByteArray(" \n") << "is empty";
        QTest::newRow("a picture") << QByteArray("\x89PNG\r\n\x1A\n") << "not a Fangkuai replay";
        QTest::newRow("a scenario") << QByteArray(R"({"rules": "modern"})") << "not a Fangkuai replay";
        QTest::newRow("newer format") << QByteArray("fangkuai-replay 4 zip\nPK")
                                      << "newer version of Fangkuai (format 4)";
        QTest::newRow("newer rules") << withFirst(text, "rules 1", "rules 3") << "newer version of Fangkuai (rules 3)";
        QTest::newRow("cut header") << text.first(60) << "cut off before its game begins";
        QTest::newRow("unknown game") << withFirst(text, "marathon", "chess") << "does not know (chess 150). Update";
        QTest::newRow("unknown variant") << withFirst(text, "marathon 150", "marathon 7") << "not know (marathon 7)";
        QTest::newRow("no variant") << withFirst(text, "marathon 150", "marathon x") << "line 4,";
        QTest::newRow("cut variant") << text.first(text.indexOf("marathon 150") + 11) << "cut off";
        QTest::newRow("level out of range") << withFirst(text, "level 12", "level 16") << "line 5,";
        QTest::newRow("unknown key") << withFirst(text, "+left", "+jump") << "line 11,";
        QTest::newRow("another date") << withFirst(text, "2026", "2025") << mismatch;
        QTest::newRow("another seed") << withFirst(text, "seed 1", "seed ") << mismatch;
        QTest::newRow("other handling") << withFirst(text, "167", "166") << mismatch;
        QTest::newRow("another key") << withFirst(text, "+left", "+right") << mismatch;
        QTest::newRow("a faster key") << withFirst(text, "35 +left", "34 +left") << mismatch;
        QTest::newRow("made ranked") << withFirst(text, "0 unranked\n", "") << mismatch;
        QTest::newRow("played on after the end") << text + "0 +left\n" << mismatch;
        QTest::newRow("two files joined") << text + text << "\"fangkuai-replay 1\", makes no sense";
        QTest::newRow("endless queue") << header + "0 queue " + QByteArray(141, 'I') + "\n0 +left\n" << "line 11,";
        QTest::newRow("too long") << header + "86400001 +left\n" << "24 hours";
        QTest::newRow("too large") << text + QByteArray(largestReplay, '\n') << "16 MiB";
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error = errorOf(readReplay(bytes));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void filesThatCannotBeReplaysAreRefused()
    {
        QVERIFY(errorOf(readReplayFile(testFilePath("golden"))).contains("folder"));
        QVERIFY(errorOf(readReplayFile(testFilePath("golden/missing"))).contains("cannot be read"));
        QTemporaryFile huge;
        QVERIFY(huge.open() && huge.resize(largestReplay + 1));
        QVERIFY(errorOf(readReplayFile(huge.fileName())).contains("16 MiB"));
    }
};

FANGKUAI_TEST(ReplayFileTest, QCoreApplication)
#include "ReplayFileTest.moc"
