#include "data/journey/Journey.h"
#include "ai/bot/Person.h"
#include "ai/bot/SelfPlay.h"
#include "ai/coach/RecordedTurn.h"
#include "data/content/Course.h"
#include "data/formats/ReplayFile.h"
#include "data/journey/Itinerary.h"
#include "support/Printing.h"
#include "support/State.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;

namespace {

constexpr std::array<StageChoice, 3> otherChoices{{{true, false}, {false, true}, {true, true}}};

/// This player judges like the good one at a slower pace.
constexpr Abilities skilledAbilities{
    .name = "skilled",
    .thinkingTime = 330ms,
    .reactionTime = 200ms,
    .keyInterval = 115ms,
    .settings = goodAbilities.settings,
    .piecesForEachMisdrop = goodAbilities.piecesForEachMisdrop,
    .technique = Technique::HoldAndTucks,
    .ambition = Aim::StackCleanly,
};

const Stage& stageOfRow()
{
    return *journey().stageWith(QTest::currentDataTag());
}

void addRowForEachStage()
{
    QTest::addColumn<bool>("unused");
    for (const Stage& stage : journey().stages)
        QTest::newRow(qPrintable(stage.id)) << false;
}

/// Returns the first try that earns that many \a stars. The seeds are always the same, and so is the play.
std::optional<Playthrough> firstTryWith(int stars, const Stage& stage, StageChoice choice, Abilities abilities)
{
    Setup setup = stage.setup(choice);
    // Saving up for large clears wastes pieces, unless they are the goal.
    if (!std::holds_alternative<goals::ClearAtOnce>(setup.goal))
        abilities.ambition = Aim::Survive;
    for (setup.seed = 1; setup.seed <= 20; ++setup.seed) {
        Playthrough played = playthroughBy(abilities, setup);
        if (stage.starsIn(played.match()) >= stars)
            return played;
    }
    return std::nullopt;
}

/// Returns the keys that the player in the first seat pressed, and fails if anything else was done there.
int pressesIn(const Replay& replay)
{
    int presses = 0;
    for (const Entry& entry : replay.log) {
        const auto* command = std::get_if<Command>(&entry.what);
        if (command != nullptr && entry.seat == Seat::First)
            presses += std::get<KeyChange>(*command).kind == KeyChange::Kind::Press ? 1 : 0;
    }
    return presses;
}

/// The people drop a piece \a every so often, and never steer. An animal plays as it always does.
Match playedWithoutThought(const Setup& setup, std::optional<Millis> every)
{
    Playthrough playthrough(setup);
    std::vector<Actor> actors;
    if (setup.hasRivals())
        actors.push_back(actorFor(playthrough, Seat::Second, setup.seating.rival().animal.value()));
    if (every) {
        actors.emplace_back([&, due = *every]() mutable {
            for (; playthrough.now() >= due; due += *every) {
                for (const Seat seat : setup.seating.seatsOf(Occupant::Kind::Local)) {
                    playthrough.apply(seat, KeyChange{KeyChange::Kind::Press, Action::Drop});
                    playthrough.apply(seat, KeyChange{KeyChange::Kind::Release, Action::Drop});
                }
            }
            return Duration(due);
        });
    }
    playInTime(playthrough, actors, [](const Match& match) { return match.now() >= 1h; });
    return playthrough.match();
}

/// Clears of two, three and four rows are all one kind of goal.
std::size_t kindOfGoalIn(const Stage& stage)
{
    return stage.usualSetup.goal.index();
}

bool hasBothLanguages(const content::LocalizedText& text)
{
    static const QRegularExpression chinese("\\p{Han}");
    const QString english = text.byLanguage.value("en");
    return !english.isEmpty() && !english.contains(chinese) && text.byLanguage.value("zh_CN").contains(chinese);
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void theFilesHaveNoMistake()
    {
        QTest::failOnWarning(QRegularExpression("."));
        const Journey read = Journey::readFrom(":/journey");
        QCOMPARE_GE(read.stages.size(), 60U);
        QCOMPARE_GE(read.stages.size(), 60U);
        for (const Place place : allPlaces)
            QCOMPARE_GE(std::ranges::count(read.stages, place, &Stage::place), 7);
        QCOMPARE(std::ranges::count_if(read.stages, [&](const Stage& stage) { return read.endsPlace(stage); }),
                 std::ssize(allPlaces));
    }

    void everyTextIsInBothLanguages()
    {
        for (const Journey::Arrival& place : journey().places)
            QVERIFY(hasBothLanguages(place.name));
        for (const Stage& stage : journey().stages)
            QVERIFY2(hasBothLanguages(stage.title) && hasBothLanguages(stage.tip), qPrintable(stage.id));
    }

    void noTwoNeighboursHaveTheSameKindOfGoal()
    {
        const auto alike = std::ranges::adjacent_find(journey().stages, {}, kindOfGoalIn);
        QVERIFY2(alike == journey().stages.end(), alike == journey().stages.end() ? "" : qPrintable(alike->id));
    }

    void everyPlaceOpensWithTwoStarsAStageOrWithOneForEachStageAndLesson()
    {
        QStringList course;
        for (const content::Chapter& chapter : content::chapters())
            std::ranges::transform(chapter.lessons, std::back_inserter(course), &content::Lesson::id);
        for (const bool takesLessons : {false, true}) {
            PlayerProgress progress;
            for (const Stage& stage : journey().stages) {
                const Itinerary itinerary = Itinerary::of(journey(), progress);
                QVERIFY2(itinerary.stops[itinerary.indexOf(stage)].isOpen(), qPrintable(stage.id));
                progress.stages[stage.id].stars = takesLessons ? 1 : 2;
                if (!takesLessons || !stage.lessons)
                    continue;
                for (auto index = course.indexOf(stage.lessons->first); index <= course.indexOf(stage.lessons->last);
                     ++index)
                    progress.learning.stars[course[index]] = 1;
            }
        }
    }

    void threeStarsAreWonThroughTheKeys_data() { addRowForEachStage(); }

    void threeStarsAreWonThroughTheKeys()
    {
        const Stage& stage = stageOfRow();
        const std::optional<Playthrough> won = firstTryWith(3, stage, {}, skilledAbilities);
        QVERIFY(won);
        const double seconds = std::chrono::duration<double>(won->now()).count();
        QCOMPARE_LE(pressesIn(won->replay()) / seconds, 9.0);

        const auto read = readReplay(replayText(won->replay()));
        QVERIFY(std::holds_alternative<Playthrough>(read));
        const Match& replayed = std::get<Playthrough>(read).match();
        QCOMPARE(replayed.setup(), won->match().setup());
        QCOMPARE(stageOf(replayed.setup()), &stage);
        QCOMPARE(stage.starsIn(replayed), 3);
    }

    /// So no star asks for more speed than a gold medal does.
    void thoseKeysAreTooSlowForGoldInSprint()
    {
        QCOMPARE_GE(playedBy(skilledAbilities, Setup::of(GameKind::Sprint, 1)).now(), Duration(70s));
    }

    void merelyDroppingOrWaitingPassesNothing_data() { addRowForEachStage(); }

    void merelyDroppingOrWaitingPassesNothing()
    {
        for (const bool isTogether : {false, true}) {
            Setup setup = stageOfRow().setup({.isTogether = isTogether});
            for (setup.seed = 1; setup.seed <= 3; ++setup.seed) {
                for (const std::optional<Millis> every : {std::optional(300ms), {2000ms}, {}})
                    QCOMPARE(playedWithoutThought(setup, every).outcome(), Outcome::Lost);
            }
        }
    }

    void everyOtherWayToPlayIsValidAndCanBeWon_data() { addRowForEachStage(); }

    void everyOtherWayToPlayIsValidAndCanBeWon()
    {
        const Stage& stage = stageOfRow();
        for (const StageChoice choice : otherChoices) {
            const Setup setup = stage.setup(choice);
            QVERIFY(setup.isValid());
            QCOMPARE(StageChoice::of(setup).isTogether, choice.isTogether);
            QCOMPARE(StageChoice::of(setup).isEased, choice.isEased);

            const int mostStars = choice.isEased ? 1 : 3;
            const auto won =
                firstTryWith(mostStars, stage, choice, choice.isEased ? casualAbilities : skilledAbilities);
            QVERIFY(won);
            QCOMPARE(stage.starsIn(won->match()), mostStars);
            QCOMPARE(stage.starsIn(won->match().seenFrom(setup.seating.seats().back())), mostStars);
            QCOMPARE(std::get<Playthrough>(readReplay(replayText(won->replay()))).replay(), won->replay());
        }
    }

    void aHintLeavesOneStar()
    {
        const Stage& stage = journey().stages.front();
        const Replay won = firstTryWith(3, stage, {}, skilledAbilities).value().replay();
        Match match(won.setup);
        QCOMPARE(stage.starsIn(match), 0);
        match.apply(Seat::First, Unrank{});
        for (const Entry& entry : won.log)
            play(match, entry);
        QCOMPARE(stage.starsIn(match), 1);
    }

    void aStageThatWasCutOffGoesOnFromItsJournal()
    {
        for (const char* id : {"mole-hills", "cottage", "count", "rat"}) {
            for (const bool isTogether : {false, true}) {
                const Replay whole =
                    firstTryWith(1, *journey().stageWith(id), {.isTogether = isTogether}, casualAbilities)
                        .value()
                        .replay();
                const QByteArray text = replayText(whole);
                auto resumed = std::get<Playthrough>(readReplay(text.first(text.size() * 2 / 3)));
                QVERIFY(!resumed.match().isOver() && resumed.match().game().tally().pieces > 0);
                for (const Entry& entry : std::span(whole.log).subspan(resumed.replay().log.size())) {
                    resumed.advanceTo(entry.at);
                    if (const auto* command = std::get_if<Command>(&entry.what))
                        resumed.apply(entry.seat, *command);
                }
                QVERIFY2(resumed.match().isWonBy(Seat::First), id);
                QCOMPARE(stateOf(resumed.match()), stateOf(std::get<Playthrough>(readReplay(text)).match()));
            }
        }
    }

    void theCoachJudgesNoMoveOfAPicture()
    {
        for (const auto& [id, isJudged] : {std::pair("cottage", false), {"paving", true}}) {
            int judged = 0;
            const Replay replay = playthroughBy(casualAbilities, journey().stageWith(id)->setup()).replay();
            coach::forEachTurn(replay, [&](const coach::RecordedTurn& turn) { judged += turn.canBeJudged ? 1 : 0; },
                               {});
            QCOMPARE(judged > 0, isJudged);
        }
    }

    void theCoachSeesNoDefeatInToppingOutOverAPicture()
    {
        for (const auto& [id, defeats] : {std::pair("cottage", 0), {"paving", 1}}) {
            Playthrough played(journey().stageWith(id)->setup());
            while (!played.match().isOver()) {
                played.apply(Seat::First, KeyChange{KeyChange::Kind::Press, Action::Drop});
                played.releaseAllKeys();
            }
            QVERIFY(played.match().game().isOver());
            int seen = 0;
            coach::forEachTurn(played.replay(),
                               [&](const coach::RecordedTurn& turn) { seen += turn.toppedOut ? 1 : 0; }, {});
            QCOMPARE(seen, defeats);
        }
    }

    void theCoachSeesTheBoardAsAPartnersHelpLeftIt()
    {
        const Replay replay =
            playthroughBy(beginnerAbilities, journey().stageWith("festival")->setup({.isTogether = true})).replay();
        std::vector<Board> boardsAtLocks;
        int helps = 0;
        Match match(replay.setup);
        for (const Entry& entry : replay.log) {
            const Board before = match.game().board();
            play(match, entry);
            for (const Event& event : match.takeEvents()) {
                helps += event.seat == Seat::First && event.kind == Event::Kind::Helped ? 1 : 0;
                if (event.seat == Seat::First && event.kind == Event::Kind::Locked)
                    boardsAtLocks.push_back(before);
            }
        }
        std::vector<Board> seen;
        coach::forEachTurn(replay, [&](const coach::RecordedTurn& turn) { seen.push_back(turn.problem.board); }, {});
        QCOMPARE_GT(helps, 0);
        QVERIFY(seen == boardsAtLocks);
    }
};

FANGKUAI_TEST(JourneyTest, QCoreApplication)
#include "JourneyTest.moc"
