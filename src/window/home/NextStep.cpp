#include "window/home/NextStep.h"

#include "data/storage/ProgressStore.h"
#include "play/session/Session.h"
#include "play/training/Assignment.h"
#include "window/home/Doors.h"
#include "window/home/GameItems.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"

namespace fangkuai {

NextSteps::NextSteps(const Options& options, const Session& session, const HighScores& bests,
                     const ProgressStore& progress)
    : options_(options), session_(session), bests_(bests), progress_(progress)
{
}

NextStep NextSteps::main() const
{
    if (options_.pinnedGame)
        return toPlay(*options_.pinnedGame);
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
    // The Practice board waits for ever, and so would stand here for ever.
    const Playthrough* saved = session_.savedGame();
    if (saved != nullptr && !GameSlot::of(saved->match()).isWaitingBoard()) {
        NextStep step = toContinue(saved->match());
        if (step.target != main().target) {
            step.title = tr("Continue %1 · %2")
                             .arg(GameTexts::name(saved->match().setup().kind), GameTexts::standing(saved->match()));
            return step;
        }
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
    return {table, card.picture, tr("Play %1").arg(GameTexts::name(table)),
            card.hasRecord ? card.result : card.description};
}

NextStep NextSteps::toContinue(const Match& saved)
{
    const GameKind kind = saved.setup().kind;
    return {GameSlot::of(saved), GameFace::of(kind).picture, tr("Continue"),
            QStringList{GameTexts::name(kind), GameTexts::standing(saved), timeText(saved.now())}.join(" · ")};
}

/// Someone who has passed no lesson has only looked in, and someone who has passed them all is done.
std::optional<NextStep> NextSteps::toLearn() const
{
    NextStep step{Location(Screen::NextLesson), Doors::learnPicture, tr("Next lesson")};
    if (!progress_.isRead())
        return step;
    const LearningProgress& learning = progress_.learning();
    const content::Lesson& lesson = assignments::Lesson::suggestedBy(learning).content();
    step.detail = lesson.title.shown();
    return learning.stars.isEmpty() || learning.stars.value(lesson.id) > 0 ? std::nullopt : std::optional(step);
}

} // namespace fangkuai
