#include "bench/tour/OldHome.h"

#include "bench/tour/Inputs.h"
#include "data/content/Course.h"
#include "data/content/PastedOpener.h"
#include "data/journey/Journey.h"
#include "data/storage/ProgressStore.h"
#include "data/storage/ProgressText.h"
#include "data/storage/Records.h"
#include "data/storage/ResultText.h"
#include "game/core/Random.h"
#include "support/LongQueue.h"
#include "support/ManualClock.h"

namespace fangkuai::bench {
namespace {

using namespace std::chrono_literals;
using test::contentsOf;
using test::put;

coach::Summary madeUpReview(Random& random)
{
    coach::Summary summary{.moves = 102, .accuracy = 60 + random.below(40), .focus = coach::Reason::CoversHole};
    for (int mistake = 0; mistake < 8; ++mistake) {
        ++summary.bySeverity[random.below(summary.bySeverity.size())];
        ++summary.byReason[random.below(coach::reasonCount)];
    }
    return summary;
}

} // namespace

OldHome::OldHome(int scale, const QByteArray& replay) : scale_(scale)
{
    makeUpGames(replay);
    makeUpProgress();
}

/// Every tenth game is a win in Versus, and the rest are Sprints.
void OldHome::makeUpGames(const QByteArray& replay) const
{
    constexpr int withReplay = 10;
    const int games = 10'000 * scale_;
    const Paths& paths = original_.paths;
    Random random(1);
    HighScores leaders;
    QByteArray history = "[format]\nversion=1\n\n[results]\n";
    QByteArray scores = history;
    for (int game = 0; game < games; ++game) {
        const Millis time(120'000 - game / 2 + random.below(20'000));
        const Result result{
            .id = QStringLiteral("20240101-000000-%1").arg(game, 8, 16, QChar('0')),
            .table = game % 10 == 0 ? Table{GameKind::Versus, 3} : Table{GameKind::Sprint, 40},
            .ranked = true,
            .completed = true,
            .score = 5300,
            .lines = 40,
            .pieces = 102,
            .time = time,
            .date = std::chrono::sys_seconds(1'700'000'000s + game * 864s),
            .splits = {time / 4, time / 2, time * 3 / 4, time},
            .keys = 300 + random.below(100),
            .finesseFaults = random.below(30),
        };
        const QByteArray line = (result.id + '=' + resultToText(result) + '\n').toUtf8();
        const QString reviewKey = result.id + ".review";
        history += line + (reviewKey + '=' + summaryToText(reviewKey, madeUpReview(random)) + '\n').toUtf8();
        // Listing the replays reads none that the history has.
        put(ReplayStore(paths.replays()).pathOf(result.id), game < games - withReplay ? QByteArray() : replay);
        if (leaders.add(result))
            scores += line;
    }
    put(paths.history(), history);
    put(paths.scores(), scores);
}

void OldHome::makeUpProgress() const
{
    PlayerProgress progress;
    for (const Stage& stage : journey().stages)
        progress.stages[stage.id].stars = 3;
    for (const content::Chapter& chapter : content::chapters()) {
        for (const content::Lesson& lesson : chapter.lessons)
            progress.learning.stars[lesson.id] = 3;
    }
    for (int index = 0; index < 50 * scale_; ++index)
        progress.add({QStringLiteral("Position %1").arg(index + 1), {.board = test::quadProblem().board}});
    for (int index = 0; index < 20 * scale_; ++index)
        progress.customGames[QStringLiteral("Game %1").arg(index + 1)] = {};
    const auto pasted = std::get<content::PastedOpener>(content::PastedOpener::read(openerFumen()));
    const OwnOpener own{pasted.opener(), std::get<int>(pasted.countBags())};
    for (int index = 0; index < 5 * scale_; ++index) {
        const QString name = QStringLiteral("Opener %1").arg(index + 1);
        progress.learning.keepOpener(name, own);
        progress.learning.openerFluency[OwnOpener::idFor(name)] = LearningProgress::fluencyToKnow;
    }

    CheckedFile::Lines lines;
    ProgressText::update(lines, {}, progress);
    ProgressStore store(original_.paths);
    store.restore(Changes::between({}, lines));
    store.restore(test::remindersAround(test::ManualClock().day, 1000 * scale_));
}

void OldHome::copyTo(const Paths& paths) const
{
    const Paths& from = original_.paths;
    put(paths.scores(), contentsOf(from.scores()));
    for (int number = 1; number <= 2 * scale_; ++number) {
        const Paths own = number == 1 ? paths : paths.of(PlayerId::parse(QString::number(100 + number)).value());
        put(own.bests(), contentsOf(from.scores()));
        put(own.settings(), QStringLiteral("[player]\nname=Player %1\n").arg(number).toUtf8());
        QFile::link(from.history(), own.history());
        QFile::link(from.replays(), own.replays());
        if (number <= 2) { // The tour changes to no other player.
            QFile::copy(from.progress(), own.progress());
            QFile::copy(from.progress(), own.progressBackup());
        }
    }
}

} // namespace fangkuai::bench
