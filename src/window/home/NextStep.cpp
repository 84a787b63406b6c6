#include "window/home/NextStep.h"

#include "data/storage/ProgressStore.h"
#include "play/session/Session.h"
#include "play/training/Assignment.h"
#include "window/home/Doors.h"
#include "window/home/GameItems.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/JourneyTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/ResultTexts.h"

namespace fangkuai {
namespace {

QString nameOf(const Match& match)
{
    return exercises::dayOfRace(match.setup()) ? LearnTexts::race() : GameTexts::name(match.setup().kind);
}

QString standingOf(const Match& match)
{
    const Seating& seating = match.seating();
    if (match.setup().kind == GameKind::Journey)
        return JourneyTexts::goal(match.setup());
    if (!match.setup().hasRivals())
        return GameTexts::standing(match);
    return GameTexts::player(seating, seating.viewpoint) + ' ' + GameTexts::standing(match) + ' '
        + GameTexts::player(seating, opposite(seating.viewpoint));
}

} // namespace

NextSteps::NextSteps(const Options& options, const Session& session, const HighScores& bests,
                     const ProgressStore& progress)
    : options_(options), session_(session), bests_(bests), progress_(progress)
{
}

NextStep NextSteps::main() const
{
    if (options_.pinnedGame)
        return toPlay(*options_.pinnedGame);
    if (options_.lastActivity == Activity::Journey)
        return toTravel();
    if (const std::optional<NextStep> lesson =
            options_.lastActivity == Activity::BeganLesson ? toLearn() : std::nullopt)
        return *lesson;
    if (const Playthrough* saved = session_.savedGame();
        saved != nullptr && options_.lastActivity != Activity::FinishedGame)
        return toContinue(saved->match());
    if (!options_.setupFor(options_.lastGame).seating.isShared())
        return toPlay(options_.lastGame);
    // Who sits where may have changed since, so a match of two goes through its page.
    return {Location(Opponent::Friend), Doors::matchPicture, GameTexts::variant({GameKind::Versus, Variant::twoPeople}),
            tr("Side by side at one computer")};
}

std::optional<NextStep> NextSteps::aside() const
{
    const NextStep::Target taken = main().target;
    for (auto saved = session_.savedGames().crbegin(); saved != session_.savedGames().crend(); ++saved) {
        const Match& match = saved->playthrough.match();
        // The Practice board waits for ever, and so would stand here for ever.
        if (const GameSlot slot = GameSlot::of(match); !slot.isWaitingBoard() && NextStep::Target(slot) != taken)
            return NextStep{.target = slot, .title = tr("Continue %1 · %2").arg(nameOf(match), standingOf(match))};
    }
    if (options_.lastActivity == Activity::Journey && !options_.pinnedGame) {
        const NextStep classic = toPlay(GameKind::Classic);
        return options_.gamesPlayed < Options::firstGames ? std::optional(classic) : std::nullopt;
    }
    const LearningProgress& learning = progress_.learning();
    const bool isNew = progress_.isRead() && !learning.wasOfferedFirstLesson && learning.stars.isEmpty()
        && options_.gamesPlayed < Options::firstGames;
    if (isNew)
        return NextStep{.target = Location(Screen::NextLesson), .title = tr("New here? Try the first lesson")};
    return std::nullopt;
}

NextStep NextSteps::toPlay(GameKind kind) const
{
    if (const Match* unfinished = session_.gameAtStake({.kind = kind}))
        return toContinue(*unfinished);
    const GameItem item{kind};
    const GameCard::Content card = GameItems::contentOf(item, options_, bests_, nullptr);
    const Table table = item.tableIn(options_);
    QString detail = card.hasRecord ? card.result : card.description;
    if (const std::optional<Target> target = Target::after(table, bests_); target && card.hasRecord && card.isRanked)
        detail += " · " + ResultTexts::target(table, *target);
    return {table, card.picture, tr("Play %1").arg(GameTexts::name(table)), detail};
}

NextStep NextSteps::toContinue(const Match& saved)
{
    const GameKind kind = saved.setup().kind;
    return {GameSlot::of(saved), GameFace::of(kind).picture, tr("Continue"), nameOf(saved) + " · " + standingOf(saved)};
}

/// This reads no stage, so that the launch loads nothing of the journey.
NextStep NextSteps::toTravel() const
{
    if (const Playthrough* saved = session_.savedGame();
        saved != nullptr && saved->match().setup().kind == GameKind::Journey)
        return toContinue(saved->match());
    const GameFace face = GameFace::of(GameKind::Journey);
    const PlayerProgress& progress = progress_.progress();
    if (progress.stages.isEmpty())
        return {Location(JourneyTab::Scroll), face.picture, tr("Begin the journey"), face.description};
    return {Location(JourneyTab::Scroll), face.picture, tr("On with the journey"),
            JourneyTexts::stars(progress.stars())};
}

/// Someone who has passed no lesson has only looked in, and someone who has passed them all is done.
std::optional<NextStep> NextSteps::toLearn() const
{
    NextStep step{Location(Screen::NextLesson), Doors::learnPicture, tr("Next lesson")};
    if (!progress_.isRead())
        return step;
    const LearningProgress& learning = progress_.learning();
    const assignments::Lesson suggested = assignments::Lesson::suggestedBy(learning);
    const content::Lesson& lesson = suggested.content();
    step.detail = lesson.title.shown();
    return learning.stars.isEmpty() || learning.stars.value(lesson.id) > 0 ? std::nullopt : std::optional(step);
}

} // namespace fangkuai
