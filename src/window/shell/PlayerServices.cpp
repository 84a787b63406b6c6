#include "window/shell/PlayerServices.h"

#include "data/storage/Profiles.h"
#include "play/training/Syllabus.h"

namespace fangkuai {

PlayerServices::PlayerServices(Profiles& profiles, const Clock& clock)
    : session(profiles.current().preferences, profiles.current().archive, clock),
      practiceMode(session.editableEngine()),
      backgroundReview(profiles.current().archive),
      importReview(profiles.current().preferences, profiles.current().archive),
      assignmentRunner(profiles.current().preferences, profiles.current().progressStore, clock),
      quiz(profiles.current().preferences, profiles.current().progressStore, clock),
      achievements(profiles),
      pastFeats(profiles.current().archive, profiles.current().progressStore)
{
    session.setRoster(profiles.roster());
    QObject::connect(&profiles, &Profiles::rosterChanged, &session,
                     [this, &profiles] { session.setRoster(profiles.roster()); });
    QObject::connect(&session, &Session::finished, &assignmentRunner, [this, &profiles](const Result& result) {
        backgroundReview.noteGame(result.id, session.engine().playthrough());
        assignmentRunner.noteGame(session.engine().match());
        profiles.noteMatch(session.engine().match());
        achievements.noteGame(result, session.engine().match());
    });
    QObject::connect(&backgroundReview, &BackgroundReview::reviewed, &quiz,
                     [this](const QString& /*id*/, const coach::Review& review) { quiz.noteReview(review); });
    QObject::connect(&importReview, &ImportReview::reviewed, &quiz, &Quiz::noteReview);

    const ProgressStore& progress = profiles.current().progressStore;
    const auto pitchHints = [this, &progress] {
        session.hints().setProficiency(Syllabus::proficiencyIn(progress.learning()));
    };
    QObject::connect(&progress, &ProgressStore::changed, &session, pitchHints);
    pitchHints();
}

} // namespace fangkuai
