#include "data/content/Course.h"
#include "ai/exercises/Attempt.h"
#include "ai/exercises/Prover.h"
#include "ai/moves/PlacementGenerator.h"
#include "data/content/Glossary.h"
#include "game/core/Finesse.h"
#include "game/core/Match.h"
#include "support/Suite.h"
#include "support/TextGame.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace fangkuai;
using namespace fangkuai::content;

namespace {

// Players' progress is stored under these. Add to them, but never rename one.
constexpr const char* releasedLessons =
    "first-row go-left watch-the-ghost turn-it turn-twice turn-back on-your-own hold-it take-it-back look-ahead "
    "swap-the-order plan-three no-holes steps-for-s-and-z make-a-step room-for-the-square two-deep stay-low "
    "first-quad keep-the-well fill-then-quad save-the-long-piece one-well-only burn reopen-the-well first-dig "
    "mind-the-next-gap park-it uncover a-row-a-piece first-tuck tuck-the-long-piece plan-a-tuck "
    "turn-at-the-bottom s-spin z-spin l-kick long-kick first-t-spin t-spin-other-side t-spin-single t-spin-mini "
    "build-the-roof wall-and-roof build-the-slot t-spin-triple roof-for-a-triple slot-under-slot "
    "double-in-a-triple double-then-triple cover-the-well first-combo three-wide four-wide back-to-back-quads "
    "keep-the-chain mini-as-a-bridge first-perfect-clear split-piece count-in-fours two-rows-from-nothing "
    "opener-standing opener-lying to-the-wall tap-back turn-both-ways turn-on-the-way wall-then-turn "
    "s-and-z-upright long-piece-upright clean-opener";

/// The most characters that a text may have, so that it fits its place in the window.
struct Room {
    int english;
    int chinese;
};

bool fits(const LocalizedText& text, Room room)
{
    static const QRegularExpression han("\\p{Han}");
    const QString english = text.byLanguage["en"];
    const QString chinese = text.byLanguage["zh_CN"];
    return !english.isEmpty() && !english.contains(han) && chinese.contains(han) && english.size() <= room.english
        && chinese.size() <= room.chinese;
}

bool isPicture(const QStringList& rows, Range<qsizetype> widths, Range<qsizetype> heights)
{
    static const QRegularExpression cells("^[.XIOTSZJLiotszjl]+$");
    return heights.contains(rows.size()) && std::ranges::all_of(rows, [&](const QString& row) {
               return widths.contains(row.size()) && row.size() == rows.first().size() && row.contains(cells);
           });
}

bool isId(const QString& id)
{
    static const QRegularExpression hyphenated("^[a-z]+(-[a-z]+)*$");
    return id.contains(hyphenated);
}

QStringList termIds()
{
    QStringList ids;
    for (const Term& term : glossary())
        ids.append(term.id);
    return ids;
}

/// A lesson without a mistake, with the keys of \a changes in place of its own.
QJsonObject entryWith(const QByteArray& changes)
{
    QJsonObject entry = QJsonDocument::fromJson(R"({"id": "trial", "title": {}, "text": {}, "idea": {},
        "board": ["XXXXXX1111"], "queue": "I", "tasks": ["dig"]})")
                            .object();
    const QJsonObject changed = QJsonDocument::fromJson('{' + changes + '}').object();
    for (const QString& key : changed.keys())
        entry[key] = changed[key];
    return entry;
}

/// A lesson played as a person plays it: keys go to a match, whose locks are judged.
class Pupil {
public:
    explicit Pupil(const exercises::Exercise& exercise) : match_(exercise.setup()), attempt_(exercise) {}

    [[nodiscard]] const exercises::Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const std::vector<Action>& taps() const { return taps_; }

    void tap(Action action)
    {
        taps_.push_back(action);
        test::tap(match_, action);
        for (const Event& event : match_.takeEvents()) {
            if (event.kind == Event::Kind::Locked)
                attempt_.note(event.lock);
        }
    }

    void tapTo(const Placement& placement)
    {
        const Route route = routeTo(match_.game(), placement).value_or(Route());
        for (const Action action : tapsOf(match_.game(), route))
            tap(action);
    }

    void strokeTo(const Placement& placement)
    {
        if (match_.game().piece().value().type != placement.piece.type)
            tap(Action::Hold);
        for (const auto [action, isHeld] : shortestKeys(modernRules(), placement.piece)) {
            match_.apply(Seat::First, KeyChange{KeyChange::Kind::Press, action});
            match_.advanceTo(match_.now() + Millis(isHeld ? 500 : 50));
            match_.apply(Seat::First, KeyChange{KeyChange::Kind::Release, action});
        }
        tap(Action::Drop);
    }

private:
    Match match_;
    exercises::Attempt attempt_;
    std::vector<Action> taps_;
};

void addEveryLesson()
{
    QTest::addColumn<Lesson>("lesson");
    for (const Chapter& chapter : chapters()) {
        for (const Lesson& lesson : chapter.lessons)
            QTest::newRow(qPrintable(lesson.id)) << lesson;
    }
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void filesHaveNoMistake()
    {
        // This must come first, because the files are read only once.
        QTest::failOnWarning(QRegularExpression(".*"));
        QVERIFY(!chapters().empty());
        QVERIFY(!glossary().empty());
    }

    void mistakeIsToldWithTheId_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QByteArray>("warning");
        const auto add = [](const char* changes, const char* warning) {
            QTest::newRow(changes) << QByteArray(changes) << QByteArray(warning);
        };
        add(R"("hint": "")", "unknown key hint");
        add(R"("idea": "Drop it")", "idea is missing or of the wrong type");
        add(R"("queue": null)", "queue is missing or of the wrong type");
        add(R"("queue": "IX")", "queue has a letter that is no piece");
        add(R"("hold": "IO")", "hold is not one piece");
        add(R"("keys": ["jump"])", "unknown action jump");
        add(R"("tasks": ["clear"])", "unknown task clear");
        add(R"("board": ["XXXXX1111"])", "a row of the board is not ten cells");
        add(R"("board": ["XXXXXXX111"])", "the cells marked 1 are not four");
        add(R"("board": ["XXXXX11X11"])", "no piece can lock in the cells marked 1");
        add(R"("board": [".XXXXXXXXX", "XXXXXX1111"])", "no piece can lock in the cells marked 1");
    }

    void mistakeIsToldWithTheId()
    {
        QFETCH(const QByteArray, changes);
        QFETCH(const QByteArray, warning);
        QTest::failOnWarning(QRegularExpression(".*"));
        QTest::ignoreMessage(QtWarningMsg, QByteArray("trial: " + warning).constData());
        QCOMPARE(Lesson::of(entryWith(changes)).id, "trial");
    }

    void tasksAreReadWithTheirFigures()
    {
        using namespace exercises::tasks;
        const Lesson lesson = Lesson::of(entryWith(R"("tasks": ["build 1", "clear 12", "at-once 3", "t-spin 2",
            "mini 1", "combo 5", "stack 2 height 3", "stack 4 height 5 well 0"])"));
        const std::vector<exercises::Task> expected{Build{{{PieceType::I, {{{6, 0}, {7, 0}, {8, 0}, {9, 0}}}}}},
                                                    ClearLines{12},
                                                    Feat{3, Spin::None},
                                                    Feat{2, Spin::Full},
                                                    Feat{1, Spin::Mini},
                                                    Combo{5},
                                                    Stack{2, 3},
                                                    Stack{4, 5, 0}};
        QVERIFY(lesson.exercise.tasks == expected);
    }

    void lessonsKeepTheirIds()
    {
        QStringList ids;
        for (const Chapter& chapter : chapters()) {
            for (const Lesson& lesson : chapter.lessons)
                ids.append(lesson.id);
        }
        QCOMPARE(ids.removeDuplicates(), 0);
        QStringList released = QString(releasedLessons).split(' ');
        ids.sort();
        released.sort();
        QCOMPARE(ids, released);
    }

    void chaptersCanBeShown()
    {
        for (const Chapter& chapter : chapters()) {
            const QByteArray name = chapter.title.shown().toUtf8();
            QVERIFY2(fits(chapter.title, {24, 9}), name);
            QVERIFY2(!chapter.lessons.empty(), name);
        }
    }

    void termsCanBeShown()
    {
        for (const Term& term : glossary()) {
            const QByteArray name = term.id.toUtf8();
            QVERIFY2(isId(term.id), name);
            QVERIFY2(fits(term.name, {28, 18}), name);
            QVERIFY2(fits(term.meaning, {140, 60}), name);
            QVERIFY2(isPicture(term.picture, {1, 10}, {1, 6}), name);
        }
        QCOMPARE(termIds().removeDuplicates(), 0);
        for (const char* id : {"perfect-clear", "t-spin", "garbage", "opener", "bag"})
            QVERIFY2(termIds().contains(id), id);
    }

    void lessonCanBeShown_data() { addEveryLesson(); }
    void lessonCanBeShown()
    {
        QFETCH(const Lesson, lesson);
        QVERIFY(isId(lesson.id));
        QVERIFY(fits(lesson.title, {24, 9}));
        QVERIFY(fits(lesson.text, {170, 60}));
        QVERIFY(fits(lesson.idea, {130, 50}));
        for (const QString& id : lesson.terms)
            QVERIFY2(termIds().contains(id), qPrintable(id));
        const Board& board = lesson.exercise.start.board;
        QCOMPARE(Field(board).fullRows(), 0U);
    }

    void firstChapterNeedsFewWordsAndOnlyTheKeysShown()
    {
        for (const Lesson& lesson : chapters().front().lessons) {
            QVERIFY2(fits(lesson.text, {40, 15}), qPrintable(lesson.id));
            Pupil pupil(lesson.exercise);
            for (const Placement& placement : lesson.exercise.solution)
                pupil.tapTo(placement);
            for (const Action action : pupil.taps())
                QVERIFY2(std::ranges::count(lesson.keys, action) == 1, qPrintable(lesson.id));
        }
    }

    void keysSolve_data() { addEveryLesson(); }
    void keysSolve()
    {
        QFETCH(const Lesson, lesson);
        Pupil pupil(lesson.exercise);
        for (const Placement& placement : lesson.exercise.solution) {
            QVERIFY(!pupil.attempt().isOver());
            if (lesson.exercise.asksFinesse)
                pupil.strokeTo(placement);
            else
                pupil.tapTo(placement);
        }
        QVERIFY(pupil.attempt().isSolved());
    }

    void merelyDroppingFails_data() { addEveryLesson(); }
    void merelyDroppingFails()
    {
        QFETCH(const Lesson, lesson);
        Pupil pupil(lesson.exercise);
        for (int left = pupil.attempt().supply().size(); left > 0; --left)
            pupil.tap(Action::Drop);
        QVERIFY(pupil.attempt().fault());
    }

    void tappingIsNotFinesse()
    {
        const Lesson lesson = Lesson::of(entryWith(R"("finesse": true)"));
        Pupil tapper(lesson.exercise);
        tapper.tapTo(lesson.exercise.solution.front());
        QCOMPARE(tapper.attempt().fault(), exercises::Fault::ExtraKeys);
    }

    void proverFindsASolution_data() { addEveryLesson(); }
    void proverFindsASolution()
    {
        QFETCH(const Lesson, lesson);
        const exercises::Attempt fresh(lesson.exercise);
        const exercises::Proof proof = exercises::prove(lesson.exercise.tasks, fresh.progress(), fresh.supply());
        QCOMPARE(proof.kind, exercises::Proof::Kind::Solvable);
    }

    void everyFirstMoveIsSettled_data() { addEveryLesson(); }
    void everyFirstMoveIsSettled()
    {
        QFETCH(const Lesson, lesson);
        const exercises::Attempt fresh(lesson.exercise);
        const PlacementGenerator generator(modernRules());
        int moves = 0;
        int unsettled = 0;
        const auto judge = [&](const Placement& placement) {
            exercises::Attempt attempt = fresh;
            attempt.note({.piece = placement.piece, .clear = {.spin = placement.spin}});
            ++moves;
            if (attempt.isOver())
                return;
            const exercises::Proof proof =
                exercises::prove(lesson.exercise.tasks, attempt.progress(), attempt.supply());
            unsettled += proof.kind == exercises::Proof::Kind::Unknown ? 1 : 0;
        };
        for (const PieceType type : allPieceTypes) {
            if (fresh.supply().after(type))
                generator.placements(fresh.progress().field, modernRules().spawned(type)).forEach(judge);
        }
        QVERIFY(moves > 0);
        QCOMPARE(unsettled, 0);
    }
};

FANGKUAI_TEST(CourseTest, QCoreApplication)
#include "CourseTest.moc"
