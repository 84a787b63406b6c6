#include "window/play/Confirmations.h"

#include "ai/exercises/Daily.h"
#include "data/journey/Journey.h"
#include "play/session/Session.h"
#include "window/kit/Prompts.h"
#include "window/kit/QuestionCard.h"
#include "window/text/GameTexts.h"
#include "window/text/JourneyTexts.h"

namespace fangkuai {

void Confirmations::beforeNewGame(GameSlot slot, const std::function<void()>& start, const std::function<void()>& goOn)
{
    beforeLeaving([this, slot, start, goOn] {
        session_.interrupt();
        const Match* atStake = session_.gameAtStake(slot);
        if (atStake == nullptr) {
            start();
        } else if (slot.isWaitingBoard()) {
            goOn();
        } else {
            const Stage* stage = stageOf(atStake->setup());
            const QString detail =
                tr("Your game of %1 (%2) is waiting. A new one takes its place.")
                    .arg(GameTexts::name(slot.kind),
                         stage != nullptr ? JourneyTexts::title(*stage) : GameTexts::standing(*atStake));
            auto* card = new QuestionCard({.question = tr("Go on with your last game?"),
                                           .detail = detail,
                                           .verb = tr("Start a new game"),
                                           .alternatives = {tr("Continue it")},
                                           .prefersAlternative = true},
                                          &owner_);
            QObject::connect(card, &QuestionCard::accepted, &owner_, start);
            QObject::connect(card, &QuestionCard::alternativeChosen, &owner_, goOn);
        }
    });
}

void Confirmations::beforeLeaving(const std::function<void()>& proceed)
{
    if (!session_.isInRemoteMatch()) {
        proceed();
        return;
    }
    session_.interrupt();
    ask(&owner_, tr("Leave the match?"), tr("It ends for both players, and cannot be continued."), tr("Leave"),
        proceed);
}

void Confirmations::restart()
{
    const Match& match = session_.engine().match();
    if (session_.gameAtStake(GameSlot::of(match)) != &match || match.info().restartsAtOnce) {
        session_.restart();
        return;
    }
    session_.interrupt();
    const QString loss = match.takenOverAt() ? tr("It starts again from where you took over.") : lossOf(match);
    ask(&owner_, tr("Restart the game?"), loss, tr("Restart"), [&session = session_] { session.restart(); });
}

void Confirmations::hint()
{
    const auto giveHint = [&session = session_] {
        session.hints().request();
        session.pauseControl().endInterruption();
    };
    const Match& match = session_.engine().match();
    const bool countsForToday = exercises::dayCountedFor(match).has_value();
    const bool costsStars = session_.isStage() && !match.isAssisted() && !match.setup().stage.isEased;
    if (!match.isRanked() && !countsForToday && !costsStars) {
        giveHint();
        return;
    }
    session_.interrupt();
    QString explanation = countsForToday
        ? tr("A hint outlines the best place for the piece. A race in which you take one does not count for today.")
        : tr("A hint outlines the best place for the piece. A game in which you take one is not ranked.");
    if (costsStars)
        explanation = tr("Hints outline a good place for each piece. With hints, a stage earns one star.");
    if (match.rules().frames() != nullptr)
        explanation += "\n\n" + tr("In this game, hints stay on until you ask again.");
    ask(&owner_, tr("Show a hint?"), explanation, tr("Show hint"), giveHint);
}

QString Confirmations::lossOf(const Match& match)
{
    return tr("Your game of %1 (%2) will be lost.")
        .arg(GameTexts::name(match.setup().kind), GameTexts::standing(match));
}

} // namespace fangkuai
