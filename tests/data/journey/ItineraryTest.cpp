#include "data/journey/Itinerary.h"
#include "support/Suite.h"

using namespace fangkuai;

namespace {

/// Has the stages a, b and c, of which b has lessons before it, and c lies in a place that four stars open.
Journey shortJourney()
{
    Journey made;
    for (const char* id : {"a", "b", "c"}) {
        Stage& stage = made.stages.emplace_back();
        stage.id = id;
        stage.number = static_cast<int>(made.stages.size());
    }
    made.stages[1].lessons = {"first-row", "go-left"};
    made.stages[2].place = Place::Garden;
    made.places[indexOf(Place::Garden)].stars = 4;
    return made;
}

enum Index : std::uint8_t { A, Lessons, B, C, Ending };

} // namespace

class ItineraryTest : public QObject {
    Q_OBJECT

    const Journey journey_ = shortJourney();
    PlayerProgress progress_;

    [[nodiscard]] Itinerary itinerary() const { return Itinerary::of(journey_, progress_); }

private slots:
    void init() { progress_ = {}; }

    void aNewPlayerHasOnlyTheFirstStage()
    {
        using Kind = Stop::Kind;
        std::vector<Stop::Kind> kinds;
        std::ranges::transform(itinerary().stops, std::back_inserter(kinds), &Stop::kind);
        QCOMPARE(kinds, (std::vector{Kind::Stage, Kind::Lessons, Kind::Stage, Kind::Stage, Kind::Ending}));
        QCOMPARE(itinerary().next, A);
        QCOMPARE(itinerary().furthest(), A);
        QCOMPARE(itinerary().indexOf(journey_.stages[1]), B);
        QVERIFY(itinerary().stops.at(A).isOpen() && !itinerary().stops.at(B).isOpen());
    }

    void failingOpensNothingButSkippingDoes()
    {
        progress_.stages["a"].failures = StageRecord::failuresForHelp - 1;
        QVERIFY(!itinerary().stops.at(A).record.offersHelp());
        ++progress_.stages["a"].failures;
        QVERIFY(itinerary().stops.at(A).record.offersHelp());
        QCOMPARE(itinerary().furthest(), A);
        progress_.stages["a"].isSkipped = true;
        QCOMPARE(itinerary().furthest(), B);
    }

    void lessonsComeNextUntilAllAreDoneOrTheStageIsTried()
    {
        progress_.stages["a"].stars = 1;
        QCOMPARE(itinerary().next, Lessons);
        QVERIFY(itinerary().stops.at(B).isOpen());
        progress_.learning.stars["first-row"] = 3;
        QCOMPARE(itinerary().next, Lessons);
        progress_.learning.stars["go-left"] = 2;
        QCOMPARE(itinerary().stops.at(Lessons).record.stars, 2);
        QCOMPARE(itinerary().next, B);

        progress_.learning = {};
        progress_.stages["b"].failures = 1;
        QCOMPARE(itinerary().next, B);
    }

    void starsOfStagesAndOfLessonsOpenAPlace()
    {
        progress_.stages = {{"a", {.stars = 1}}, {"b", {.stars = 1}}};
        QCOMPARE(itinerary().next, C);
        QCOMPARE(itinerary().stops.at(C).starsLacking, 2);
        QVERIFY(itinerary().stops.at(C).isReached && !itinerary().stops.at(C).isOpen());
        progress_.learning.stars["t-spin-triple"] = 2;
        QVERIFY(itinerary().stops.at(C).isOpen());
    }

    void whatLiesBehindStaysOpenIfAReleaseAddsAStageOrRaisesAGate()
    {
        progress_.stages = {{"c", {.stars = 1}}, {"gone", {.stars = 1}}};
        const Itinerary ended = itinerary();
        QVERIFY(std::ranges::all_of(ended.stops, &Stop::isOpen));
        QCOMPARE(ended.next, Ending);
        QCOMPARE(ended.furthest(), Ending);
    }
};

FANGKUAI_TEST(ItineraryTest, QCoreApplication)
#include "ItineraryTest.moc"
