#include "play/training/Syllabus.h"

#include "data/profile/LearningProgress.h"

#include <algorithm>

namespace fangkuai {

using exercises::Technique;

Syllabus::Syllabus(const LearningProgress& learning) : known_(learning.shown)
{
    for (const Technique technique : exercises::allTechniques) {
        const auto isPassed = [&](const content::Lesson& lesson) { return learning.stars.value(lesson.id) > 0; };
        if (std::ranges::any_of(content::chapters()[lessonFor(technique).chapter].lessons, isPassed))
            known_.insert(technique);
    }
    // Releases up to 1.1 kept only the ratings, which say which kinds were solved, and how well.
    for (const exercises::PuzzleKind kind : exercises::allPuzzleKinds) {
        if (const exercises::Rating rating = learning.ratings[indexOf(kind)]; rating.solved > 0)
            known_.merge(exercises::techniquesFor(kind, rating.masteredLevel()));
    }
}

coach::Proficiency Syllabus::proficiencyIn(const LearningProgress& learning)
{
    // Until a game has been reviewed, there is only what the player has shown in Practice and in puzzles.
    if (learning.habits.pieces > 0)
        return learning.habits.proficiency();
    if (learning.shown.contains(Technique::TSpin))
        return coach::Proficiency::Spinner;
    return learning.shown.contains(Technique::Hold) ? coach::Proficiency::Stacker : coach::Proficiency::Beginner;
}

assignments::Lesson Syllabus::lessonFor(Technique technique)
{
    static constexpr std::array<const char*, exercises::allTechniques.size()> ids{
        "hold-it", "first-tuck", "first-t-spin", "t-spin-triple", "first-perfect-clear"};
    return assignments::Lesson::withId(ids[indexOf(technique)]).value();
}

assignments::Lesson Syllabus::lessonFor(exercises::PuzzleKind kind)
{
    const std::optional<Technique> needed = exercises::firstMissing(kind, exercises::puzzleLevels.least, {});
    return needed ? lessonFor(*needed) : assignments::Lesson::withId("first-dig").value();
}

assignments::Lesson Syllabus::lessonFor(const exercises::PuzzleTheme& theme)
{
    static constexpr auto ids = std::to_array({"first-dig", "park-it", "build-the-roof", "take-it-back",
                                               "t-spin-triple", "split-piece", "first-tuck", "s-spin"});
    static_assert(ids.size() == exercises::puzzleThemes.size());
    return assignments::Lesson::withId(ids[theme.index()]).value();
}

bool Syllabus::allows(exercises::PuzzleKind kind) const
{
    return !exercises::firstMissing(kind, exercises::puzzleLevels.least, known_);
}

bool Syllabus::allows(coach::Reason reason) const
{
    using enum coach::Reason;
    if (reason == WastesTSpin || reason == SpoilsTSpin || reason == MissesTSpin)
        return known_.contains(Technique::TSpin);
    return reason != MissesPerfectClear || known_.contains(Technique::PerfectClear);
}

std::optional<assignments::Puzzles> Syllabus::puzzlesAgainst(coach::Reason reason) const
{
    const auto ofKind = [this](exercises::PuzzleKind kind) {
        return allows(kind) ? std::optional(assignments::Puzzles{kind}) : std::nullopt;
    };
    const auto ofTheme = [this](exercises::Tactic tactic) {
        const exercises::PuzzleTheme theme = exercises::themeOf(tactic).value();
        const bool isReady = !exercises::firstMissing(theme.kind, theme.levels.least, known_);
        return isReady ? std::optional(assignments::Puzzles{.theme = theme}) : std::nullopt;
    };
    using enum coach::Reason;
    switch (reason) {
    case MissesPerfectClear:
    case MisfitsNextPieces:
        return ofKind(exercises::PuzzleKind::PerfectClear);
    case WastesTSpin:
        return ofTheme(exercises::Tactic::SaveForLast);
    case SpoilsTSpin:
        return ofKind(exercises::PuzzleKind::TSpin);
    case MissesTSpin:
        return ofTheme(exercises::Tactic::Overhang);
    case BuriesHole:
    case SlowsDigging:
        return ofKind(exercises::PuzzleKind::Dig);
    case MissesClear:
        return ofTheme(exercises::Tactic::Double);
    default:
        return std::nullopt;
    }
}

std::array<exercises::PuzzleId, exercises::puzzlesADay> Syllabus::puzzlesOf(exercises::Day day) const
{
    std::array puzzles = exercises::puzzlesOf(day);
    for (exercises::PuzzleId& puzzle : puzzles)
        puzzle = exercises::withinReach(puzzle, known_);
    return puzzles;
}

} // namespace fangkuai
