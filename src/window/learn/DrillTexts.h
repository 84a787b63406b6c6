#pragma once

#include "play/training/AssignmentRunner.h"

#include <QCoreApplication>

namespace fangkuai {

/// `DrillTexts` words what an opener's drill has to say about the player's build.
class DrillTexts {
    Q_DECLARE_TR_FUNCTIONS(DrillTexts)

public:
    static QString choiceName();
    /// Returns the name, with places to break a long word, which a player's own name may have.
    static QString name(const content::OpenerPage& page);
    static QString odds(const content::OpenerPage& page);

    /// Whether the current drill must not yet show or name its shape.
    static bool keepsShapeSecret(const AssignmentRunner& runner);
    /// Names the variant and the side that the player is building, unless that is a secret.
    static QString build(const AssignmentRunner& runner);
    /// Returns what there is to say once an attempt is over, line by line.
    static QStringList verdict(const AssignmentRunner& runner);

private:
    static QStringList openersForTheBag(const AssignmentRunner::CurrentExercise& current);
    static QString difficulty(exercises::Difficulty difficulty);
};

} // namespace fangkuai
