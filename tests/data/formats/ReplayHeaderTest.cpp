#include "data/formats/ReplayFile.h"
#include "support/Files.h"
#include "support/Printing.h"
#include "support/RandomPlayer.h"
#include "support/Suite.h"
#include "support/TextGame.h"

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

QByteArray everyKey()
{
    return contentsOf(testFilePath("samples/version-2/every-key.fkreplay"));
}

/// Returns the setup that the sample every-key.fkreplay holds.
Setup everyKeysSetup()
{
    using enum PieceType;
    const Handling fast{
        .das = 90ms, .arr = 0ms, .softDrop = 0, .dropGuard = true, .fallsBeforeSliding = true, .dasCut = 30ms};
    const Occupant host{.kind = Occupant::Kind::Remote, .name = "小明 <b>", .handling = fast};
    const Occupant guest{.kind = Occupant::Kind::Computer, .animal = Animal::Rooster, .name = "Ann & Bo"};
    return {.kind = GameKind::Versus,
            .revision = 2,
            .goal = goals::WinRounds{1},
            .seating = {{host, guest}, Seat::Second},
            .start = {boardFrom({"JJ........", "XXX....XXX"}), {I, S, Z}, T},
            .seed = 2026,
            .seedChosen = true};
}

/// Returns \a text with \a line in place of the first line that begins with \a start.
QByteArray withLine(QByteArray text, const QByteArray& start, const QByteArray& line)
{
    const qsizetype at = text.indexOf('\n' + start) + 1;
    return text.replace(at, text.indexOf('\n', at) - at, line);
}

QByteArray headerOf(const Setup& setup)
{
    return replayHeader({setup});
}

/// Returns the error message, or an empty string if the replay was read.
QString refusalOf(const QByteArray& text)
{
    const auto read = readReplay(text);
    const auto* failure = std::get_if<Failure>(&read);
    return failure != nullptr ? failure->message : QString();
}

std::optional<Setup> setupIn(const QByteArray& text)
{
    const auto read = readReplay(text);
    const auto* playthrough = std::get_if<Playthrough>(&read);
    return playthrough != nullptr ? std::optional(playthrough->replay().setup) : std::nullopt;
}

} // namespace

/// The lines of a replay before its `begin`.
class ReplayHeaderTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleWithEveryKeyOpensAndIsWrittenBack()
    {
        QCOMPARE(setupIn(everyKey()), everyKeysSetup());
        const auto played = std::get<Playthrough>(readReplay(everyKey()));
        QCOMPARE(played.match().winner(), Seat::Second);
        QCOMPARE(played.match().game().tally().lines, 1);
        QCOMPARE(replayText(played.replay()), everyKey().replace("replay 2\n", "replay 3\n"));
    }

    void everyGameAsOfferedNeedsNoOptionalKey()
    {
        for (const GameInfo& info : allGames()) {
            for (const Variant& variant : info.variants) {
                Setup setup = Setup::ofVariant(info.kind, variant.number, ~std::uint64_t{0});
                setup.level = info.levels.most;
                QCOMPARE(headerOf(setup).count('\n'), 10);
                QCOMPARE(setupIn(headerOf(setup)), setup);
            }
        }
    }

    void eachOptionalKeyReadsBackAlone_data()
    {
        QTest::addColumn<Setup>("setup");
        const auto add = [](const char* line, GameKind kind, const std::function<void(Setup&)>& change) {
            Setup setup = Setup::of(kind);
            setup.revision = 1;
            change(setup);
            QTest::newRow(line) << setup;
        };
        using enum GameKind;
        add("goal survive 0", Sprint, [](Setup& s) { s.goal = goals::Survive(); });
        add("goal queue 0", Sprint, [](Setup& s) { s.goal = goals::PlayQueue(); });
        add("goal free 0", Sprint, [](Setup& s) { s.goal = goals::PlayFreely(); });
        add("goal lines 7", Sprint, [](Setup& s) { s.goal = goals::ClearLines{7}; });
        add("goal dig 7", Sprint, [](Setup& s) { s.goal = goals::DigRows{7}; });
        add("goal level 300", Master, [](Setup& s) { s.goal = goals::ReachLevel{300}; });
        add("goal seconds 86400", Ultra, [](Setup& s) { s.goal = goals::PlayFor{24h}; });
        add("goal rounds 7", Versus, [](Setup& s) { s.goal = goals::WinRounds{7}; });
        add("board IOTSZJLX.. ..........", Console,
            [](Setup& s) { s.start.board = boardFrom({"IOTSZJLX..", ".........."}); });
        add("queue LL", Master, [](Setup& s) { s.start.queue.assign(2, PieceType::L); });
        add("hold I", Marathon, [](Setup& s) { s.start.heldPiece = PieceType::I; });
        add("seat 1 computer", Basic, [](Setup& s) { s.seating[Seat::First].kind = Occupant::Kind::Computer; });
        add("seat 1 computer 5", Basic,
            [](Setup& s) { s.seating[Seat::First] = {Occupant::Kind::Computer, Animal::Dragon}; });
        add("seat 2 remote", Versus, [](Setup& s) { s.seating[Seat::Second] = {Occupant::Kind::Remote}; });
        add("name 1 Ann", Classic, [](Setup& s) { s.seating[Seat::First].name = "Ann"; });
        add("viewpoint 2", Versus,
            [](Setup& s) { s.seating = {{{{Occupant::Kind::Local}, {Occupant::Kind::Local}}}, Seat::Second}; });
        add("handling 167 33 20 0 500 0", Dig, [](Setup& s) { s.seating[Seat::First].handling.dasCut = 500ms; });
        add("handling 167 33 20 0 0 1", Dig,
            [](Setup& s) { s.seating[Seat::First].handling.fallsBeforeSliding = true; });
    }

    void eachOptionalKeyReadsBackAlone()
    {
        QFETCH(Setup, setup);
        const QByteArray header = headerOf(setup);
        QVERIFY2(header.contains('\n' + QByteArray(QTest::currentDataTag()) + '\n'), header);
        QVERIFY(header.startsWith("fangkuai-replay 3\nrules 1\n"));
        QCOMPARE(setupIn(header), setup);
    }

    void keysMayStandInAnyOrder()
    {
        QByteArrayList lines = everyKey().split('\n');
        const auto begin = std::ranges::find(lines, QByteArray("begin"));
        std::reverse(lines.begin() + 1, begin);
        const auto handling = std::ranges::find_if(lines, [](const QByteArray& l) { return l.startsWith("handling"); });
        std::iter_swap(handling, handling + 1); // Only their order tells whose they are.
        QCOMPARE(setupIn(lines.join('\n')), everyKeysSetup());
    }

    void aNameIsOnlyEverText()
    {
        for (const std::string name : {"a\nbegin\n0 +left", "a\r\nseat 1 remote", " two  words ", "100%25 %1", "+",
                                       "\u00A0", "<img src=x>", "👩‍👩‍👧"}) {
            Setup setup = Setup::of(GameKind::Classic);
            setup.seating[Seat::First].name = name;
            QCOMPARE(headerOf(setup).count('\n'), 11);
            QCOMPARE(setupIn(headerOf(setup)), setup);
        }
    }

    void theLongestHeaderIsWithinItsBound()
    {
        Setup setup = everyKeysSetup();
        setup.start.board = boardFrom(repeated("XXXXXXXXX.", Board::height));
        setup.start.queue.resize(Setup::mostPlanned);
        for (Occupant& occupant : setup.seating.occupants)
            occupant.name.assign(Occupant::longestName, ' ');
        QCOMPARE(setupIn(headerOf(setup)), setup);
        QCOMPARE_LT(headerOf(setup).size(), longestReplayHeader);

        Setup resumed = Setup::of(GameKind::Practice);
        resumed.start = setup.start;
        resumed.attacks.assign(Setup::mostPlanned, {9999, 9999, 255, 9});
        QCOMPARE(setupIn(headerOf(resumed)), resumed);
        QCOMPARE_LT(headerOf(resumed).size(), longestReplayHeader);
    }

    void theRulesAndTheGarbageAreReadBackAndCoveredByTheHashes()
    {
        const QByteArray text = contentsOf(testFilePath("golden/custom.fkreplay"));
        const Setup custom = setupIn(text).value();
        QCOMPARE(custom.rules, (RuleSet{RuleSet::Base::League, 2, true}));
        QCOMPARE(custom.feed, (GarbageFeed{5s, 2, 50, 30}));
        QVERIFY(!custom.speedsUp);
        for (const QByteArray& line : QByteArrayList{"ruleset league/previews-3", "feed 5 2 50 31", "feed 6 2 50 30"})
            QVERIFY2(refusalOf(withLine(text, line.first(4) == "feed" ? "feed" : "ruleset", line))
                         .contains("no longer matches"),
                     line);
        QVERIFY(refusalOf(withLine(text, "steady", "")).contains("no longer matches"));
        QVERIFY(replayNeedsUpdate(withLine(text, "ruleset", "ruleset future")));
        for (const char* line :
             {"ruleset console", "ruleset", "feed 5 2 50", "feed 5 0 50 30", "feed 121 2 50 30", "momentum 0 0 1 0 0 0",
              "attacks 0 0 1", "attacks 0 0 1 10", "attacks 2 0 1 0 1 0 1 0"}) {
            const QByteArray start = QByteArray(line).startsWith("feed") ? "feed" : "ruleset";
            QVERIFY2(refusalOf(withLine(text, start, line)).contains("makes no sense"), line);
        }
    }

    void aStagesTermsAreReadBackAndCoveredByTheHashes()
    {
        const QByteArray text = contentsOf(testFilePath("golden/journey-picture.fkreplay"));
        const Setup stage = setupIn(text).value();
        QCOMPARE(stage.stage.id, "cottage");
        QVERIFY(stage.stage.isEased);
        QCOMPARE(stage.stage.pieces, 37);
        QCOMPARE(stage.goal, Goal(goals::FillPicture{18}));
        QCOMPARE(GoalCells(stage.stage.goalCells).all(), 68);
        for (const auto& [start, line] : {std::pair("stage", "stage duck"),
                                          {"eased", ""},
                                          {"pieces", "pieces 38"},
                                          {"goal picture", "goal picture 19"}})
            QVERIFY2(refusalOf(withLine(text, start, line)).contains("no longer matches"), start);
        QVERIFY(refusalOf(QByteArray(text).replace("....ZZ....", "....SS....")).contains("no longer matches"));
        for (const auto& [start, line] : {std::pair("stage", "stage"),
                                          {"stage", "stage Cottage"},
                                          {"eased", "eased 1"},
                                          {"pieces", "pieces -1"},
                                          {"pieces", "pieces many"},
                                          {"goal-board", "goal-board ZZ"}})
            QVERIFY2(refusalOf(withLine(text, start, line)).contains("makes no sense"), line);
    }

    void aMovingHandicapIsReadBackAndCoveredByTheHashes()
    {
        const QByteArray text = contentsOf(testFilePath("golden/moving-handicap.fkreplay"));
        const auto played = std::get<Playthrough>(readReplay(text));
        QCOMPARE(signedStepOf(played.match().setup().handicap), -2);
        QCOMPARE(played.match().roundsWon(Seat::First) - played.match().roundsWon(Seat::Second), 2);
        QCOMPARE(played.match().handicap(), std::nullopt);
        QVERIFY(refusalOf(withLine(text, "moving-handicap", "")).contains("no longer matches"));
        QVERIFY(refusalOf(withLine(text, "moving-handicap", "moving-handicap 1")).contains("makes no sense"));
    }

    void aBadValueIsQuotedWithItsLineAsDamage()
    {
        const std::vector<std::pair<QByteArray, QByteArrayList>> badValues{
            {"rules", {"", "0", "-1", "two", "2 2"}},
            {"date", {"", "yesterday", "2026-13-01T00:00:00Z"}},
            {"game", {"versus", "versus -1", "versus 0 0"}},
            {"level", {"", "0", "2", "1.0"}},
            {"interval", {"", "500", "-1"}},
            {"seed", {"2026", "2026 lucky", "-1 chosen", "18446744073709551616 chosen"}},
            {"handling",
             {"90 0 0", "90 0 0 1 30", "0 0 0 1", "90 0 4 1", "90 0 0 2", "90 0 0 1 501 1", "90 0 0 1 30 2"}},
            {"goal", {"", "rounds", "rounds 0", "rounds 86401", "rounds x", "lines 40", "survive 1"}},
            {"board", {"XXX", "XXXXXXXXXX", "XXXX?.....", QByteArray("X......... ").repeated(41).trimmed()}},
            {"queue", {"IQ", "I S", QByteArray(701, 'I')}},
            {"hold", {"", "X", "TT"}},
            {"seat", {"1", "3 local", "1 ghost", "1 nobody", "1 remote 3", "1 computer 13", "1 computer x"}},
            {"name", {"1", "0 Ann", "1 Ann Lee", "1 " + QByteArray(129, 'a')}},
            {"viewpoint", {"", "3", "2 2"}},
        };
        for (const auto& [key, values] : badValues) {
            const qsizetype number = everyKey().first(everyKey().indexOf('\n' + key)).count('\n') + 2;
            for (const QByteArray& value : values) {
                const QByteArray line = (key + ' ' + value).trimmed();
                const QByteArray text = withLine(everyKey(), key, line);
                QVERIFY2(refusalOf(text).contains(QString("line %1, \"").arg(number) + line.left(20)),
                         line + ": " + refusalOf(text).toUtf8());
                QVERIFY2(!replayNeedsUpdate(text), line);
            }
        }
    }

    void aLineThatItsGameCannotHaveIsRefused()
    {
        for (const QByteArray line : {"hold I", "seat 2 local", "name 2 Ann", "viewpoint 2", "goal rounds 3"}) {
            const QByteArray text = withLine(headerOf(Setup::of(GameKind::Master)), "begin", line + "\nbegin");
            QVERIFY2(refusalOf(text).contains("line 10, \"" + line), line);
        }
    }

    void nothingMayBeSaidTwice()
    {
        for (const QByteArray line : {"level 1", "handling 167 33 20 0", "hold I", "seat 1 local", "name 1 Ann"}) {
            const QByteArray twice = line + '\n' + line + "\nbegin";
            const QByteArray text = withLine(headerOf(Setup::of(GameKind::Versus)), "begin", twice);
            QVERIFY2(refusalOf(text).contains('"' + line + "\", makes no sense"), line);
        }
    }

    void aMissingKeyIsNamed()
    {
        for (const QByteArray key : {"rules", "date", "game", "level", "interval", "seed", "handling"}) {
            const QByteArray text = withLine(everyKey(), key, "");
            QVERIFY2(refusalOf(text).contains("a \"" + key + "\" line is missing"), key);
            QVERIFY(!replayNeedsUpdate(text));
        }
    }

    void anUnknownKeyOrGoalAsksForAnUpdate()
    {
        for (const auto& [start, line] : {std::pair("hold", "wind 3"), {"goal", "goal spins 3"}}) {
            const QByteArray text = withLine(everyKey(), start, line);
            QVERIFY2(refusalOf(text).contains('"' + QString(line) + "\", is unknown to this version"), line);
            QVERIFY(replayNeedsUpdate(text));
        }
    }

    void anUnknownKeyIsDamageInTheFirstFormatOrInPlaceOfARequiredOne()
    {
        const QByteArray first = contentsOf(testFilePath("golden/basic.fkreplay"));
        for (const QByteArray& text :
             {withLine(first, "begin", "wind 3\nbegin"), withLine(everyKey(), "seed", "wind 3"),
              withLine(everyKey(), "begin", "wind 3")}) {
            QVERIFY(refusalOf(text).contains("\"wind 3\", makes no sense"));
            QVERIFY(!replayNeedsUpdate(text));
        }
    }

    void aCutAnywhereInItIsNeverTakenForANewerVersion()
    {
        const QByteArray text = everyKey();
        for (qsizetype size = std::ssize(replayMagic); size < text.indexOf("\nbegin") + 6; ++size) {
            QVERIFY2(refusalOf(text.first(size)).contains("cut off"), text.first(size));
            QVERIFY(!replayNeedsUpdate(text.first(size)));
        }
    }

    void theChecksCoverAllThatDecidesTheGame()
    {
        for (const QByteArray line : {"rules 1", "handling 90 0 0 1 31 1", "handling 90 0 0 1 30 0", "goal rounds 2",
                                      "board LL........ XXX....XXX", "queue ISZO", "hold O"}) {
            const QByteArray text = withLine(everyKey(), line.first(line.indexOf(' ')), line);
            QVERIFY2(refusalOf(text).contains("no longer matches"), line);
        }
    }

    void aWatchedGameCannotBeEditedIntoARankedOne()
    {
        Setup setup = Setup::of(GameKind::Sprint);
        setup.seating[Seat::First].kind = Occupant::Kind::Computer;
        Playthrough watched(setup);
        playTidily(watched, 1);
        QVERIFY(refusalOf(withLine(replayText(watched.replay()), "seat", "")).contains("no longer matches"));
    }
};

FANGKUAI_TEST(ReplayHeaderTest, QCoreApplication)
#include "ReplayHeaderTest.moc"
