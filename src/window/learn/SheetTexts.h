#pragma once

#include "play/training/Tutor.h"
#include "window/kit/Request.h"

#include <QCoreApplication>

namespace fangkuai {

/// All that is said around one exercise, whichever kind it is.
struct SheetTexts {
    Q_DECLARE_TR_FUNCTIONS(SheetTexts)

public:
    /// Where it came from.
    Request shelf = Request::Lessons;
    QString shelfName{};
    /// Beside the board.
    QString kind{};
    QString place{};

    QString title{};
    QString text{};
    /// The first hint. Where it is empty, the piece to play is named.
    QString idea{};
    /// On the button that goes on, before and after the exercise is solved.
    QString skip{};
    QString next{};
    QStringList terms{};
    /// With none, all are shown.
    KeySet keysMet{};
    KeySet keysTaught{};

    static SheetTexts of(const Tutor::Sheet& sheet);

private:
    static SheetTexts ofLesson(assignments::Lesson lesson);
    static SheetTexts ofPuzzle(const learn::PuzzleId& puzzle);
    static SheetTexts ofOpener(const course::OpenerPage& page, const learn::Drill& drill);
};

} // namespace fangkuai
