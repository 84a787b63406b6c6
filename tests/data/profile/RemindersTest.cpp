#include "data/profile/Reminders.h"
#include "data/formats/Fields.h"
#include "data/storage/ProgressFile.h"
#include "support/Home.h"
#include "support/Mistakes.h"
#include "support/Suite.h"

#include <QTest>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using std::chrono::days;

namespace {

constexpr exercises::Day firstDay = 2027y / 3 / 14;

/// Returns a different reminder for each \a number.
Reminder reminder(int number, int loss = 20, exercises::Day day = firstDay)
{
    coach::Problem problem = quadProblem(1 + number % 10);
    problem.chain = {.clearsInARow = number / 10, .rowsInARow = number / 10};
    return {.problem = problem, .loss = loss, .since = day, .due = day};
}

QString idOf(int number)
{
    return Reminders::idOf(reminder(number).problem);
}

QByteArray sampleWithMistakes()
{
    return contentsOf(testFilePath("samples/version-1/progress-with-mistakes.ini"));
}

Reminders remindersOfSample()
{
    Reminders reminders;
    reminders.add(reminder(0));
    for (int pass = 0; pass < Reminder::passesToKnow; ++pass)
        reminders.noteTry(idOf(0), true, firstDay + days(30 * pass));

    Reminder versus = reminder(0, 31);
    versus.problem.kind = GameKind::Versus;
    versus.problem.heldPiece = PieceType::T;
    versus.problem.chain = {.clearsInARow = 2, .rowsInARow = 3, .difficultInARow = 1};
    versus.problem.waitingGarbage = 4;
    versus.noteTry(true, firstDay);
    reminders.add(versus);

    Reminder console = reminder(8, 12);
    console.problem.kind = GameKind::Console;
    console.problem.seen = 2;
    reminders.add(console);
    return reminders;
}

/// The sample, with \a field added to the line of its game of Versus, where it overrules any of that name.
QByteArray sampleWith(const QString& field)
{
    QStringList lines = QString::fromUtf8(sampleWithMistakes()).split('\n');
    QString& line = lines[lines.indexOf(lines.filter("game:versus").value(0))];
    const QString key = line.section('=', 0, 0);
    line = key + '=' + withCheck(key, line.section('=', 1).section(' ', 0, -2) + ' ' + field);
    return lines.join('\n').toUtf8();
}

} // namespace

class RemindersTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeReturnsAtGrowingIntervalsUntilItIsKnown()
    {
        Reminders reminders;
        reminders.add(reminder(0));
        QList<int> dueOn;
        for (int day = 0; day < 100; ++day) {
            if (!reminders.due(firstDay + days(day)).isEmpty())
                dueOn.append(day);
            reminders.noteTry(idOf(0), true, firstDay + days(day)); // Before it is due, that changes nothing.
        }
        QCOMPARE(dueOn, (QList{0, 1, 4, 11, 32}));
        QVERIFY(reminders.all().isEmpty());
        QCOMPARE(reminders.known(), 1);
    }

    void aSlipStartsItOverFromTomorrow()
    {
        Reminders reminders;
        reminders.add(reminder(0));
        for (const int day : {0, 1, 4})
            reminders.noteTry(idOf(0), true, firstDay + days(day));
        reminders.noteTry(idOf(0), false, firstDay + days(11));
        QCOMPARE(reminders.all()[idOf(0)].passes, 0);
        QCOMPARE(reminders.later(firstDay + days(11)), QStringList(idOf(0)));
        QCOMPARE(reminders.due(firstDay + days(12)), QStringList(idOf(0)));
    }

    void theSameMistakeAgainKeepsItsProgress()
    {
        Reminders reminders;
        reminders.add(reminder(0));
        reminders.noteTry(idOf(0), true, firstDay);
        const Reminders before = reminders;
        reminders.add(reminder(0, 50));
        QCOMPARE(reminders, before);
    }

    void aWrongClockHidesNothingForYears()
    {
        Reminders reminders;
        reminders.add(reminder(0, 20, 2099y / 1 / 1));
        QCOMPARE(reminders.due(firstDay), QStringList(idOf(0)));
    }

    void theLongestOverdueComeFirstAndThenTheCostliest()
    {
        Reminders reminders;
        for (const Reminder& each : {reminder(0, 10), reminder(1, 30), reminder(2, 5, firstDay - days(1))})
            reminders.add(each);
        QCOMPARE(reminders.due(firstDay), (QStringList{idOf(2), idOf(1), idOf(0)}));
    }

    void aGameGivesItsCostliestCertainMistakes()
    {
        std::vector<coach::Mistake> mistakes;
        for (const int loss : {10, 90, 30, 20, 40}) {
            mistakes.emplace_back().loss = loss;
            mistakes.back().isCertain = loss != 90;
        }
        QList<int> losses;
        for (const Reminder& picked : Reminders::pickedFrom(mistakes, firstDay))
            losses.append(picked.loss);
        QCOMPARE(losses, (QList{40, 30, 20}));
    }

    void aMistakeOnAStackThatWasAllButLostComesLast()
    {
        std::vector<coach::Mistake> mistakes(2);
        for (coach::Mistake& mistake : mistakes)
            mistake.isCertain = true;
        mistakes[0].loss = 25;
        mistakes[0].problem.board.set({0, 17}, Cell::O);
        mistakes[1].loss = 6;
        QCOMPARE(Reminders::pickedFrom(mistakes, firstDay).first().loss, 6);
    }

    void theQueueStaysShortHoweverMuchIsPlayed()
    {
        Reminders untried;
        Reminders tried;
        for (int number = 0; number < 120; ++number) {
            untried.add(reminder(number, 20, firstDay + days(number)));
            tried.add(reminder(number));
            tried.noteTry(idOf(number), false, firstDay);
        }
        QCOMPARE(untried.all().size(), Reminders::mostUntried);
        QVERIFY(untried.all().contains(idOf(110)) && untried.all().contains(idOf(119)));
        QCOMPARE(tried.all().size(), Reminders::most);
        QVERIFY(tried.all().contains(idOf(0)));
    }

    void theSampleWithLevelsOpensWholeAndIsWhatWeWrite()
    {
        LearningProgress learning;
        learning.habits = {.pieces = 1000, .holds = 310, .quads = 42, .tSpins = 7};
        Reminder ofABeginner = reminder(1);
        ofABeginner.proficiency = coach::Proficiency::Beginner;
        learning.reminders.add(ofABeginner);
        learning.reminders.dismiss(idOf(2));
        learning.reminders.dismiss(idOf(3));
        const Home home;
        ProgressFile file(home.paths);
        file.add([learning](PlayerProgress& progress) { progress.learning = learning; });
        QVERIFY(!file.sync().failure);
        QCOMPARE(contentsOf(home.paths.progress()),
                 contentsOf(testFilePath("samples/version-3/progress-with-levels.ini")));
        QVERIFY(ProgressFile(home.paths).sync().progress.learning == learning);
    }

    void onlyTheLatestDismissalsAreKept()
    {
        Reminders reminders;
        for (int number = 0; number <= Reminders::mostDismissed; ++number)
            reminders.dismiss(QString::number(number));
        QVERIFY(!reminders.isDismissed("0") && reminders.isDismissed("1"));
    }

    void theFirstSampleOpensWhole()
    {
        const Home home;
        put(home.paths.progress(), sampleWithMistakes());
        const ProgressFile::Report report = ProgressFile(home.paths).sync();
        QCOMPARE(report.progress.learning.reminders, remindersOfSample());
        QCOMPARE(report.progress.learning.reminders.all().size(), 2);
        QCOMPARE(report.notices, QStringList());
    }

    void aProblemThatNoGameCouldGiveIsDamage_data()
    {
        QTest::addColumn<QString>("field");
        for (const char* field : {"seen:0", "seen:8", "level:-1", "level:2147483647", "turns:0", "turns:9000000",
                                  "turns:x000000", "queue: turns:", "board:XXXXXXXXXX", "combo:-1", "garbage:-1",
                                  "garbage:2147483647", "passes:5", "due:soon", "game:", "game:console"})
            QTest::newRow(field) << field;
    }

    void aProblemThatNoGameCouldGiveIsDamage()
    {
        QFETCH(const QString, field);
        const Home home;
        put(home.paths.progress(), sampleWith(field));
        put(home.paths.progressBackup(), sampleWithMistakes());
        const ProgressFile::Report report = ProgressFile(home.paths).sync();
        QCOMPARE(report.notices.size(), 1);
        QCOMPARE(report.progress.learning.reminders, remindersOfSample());
    }

    void aMistakeOfAnUnknownGameIsKeptForTheVersionThatKnowsIt()
    {
        const Home home;
        put(home.paths.progress(), sampleWith("game:later"));
        ProgressFile file(home.paths);
        file.add([](PlayerProgress& progress) { progress.learning.reminders.add(reminder(3)); });
        const ProgressFile::Report report = file.sync();
        QCOMPARE(report.notices, QStringList());
        QCOMPARE(report.progress.learning.reminders.all().size(), 2);
        QVERIFY(contentsOf(home.paths.progress()).contains("game:later"));
    }
};

FANGKUAI_TEST(RemindersTest, QCoreApplication)
#include "RemindersTest.moc"
