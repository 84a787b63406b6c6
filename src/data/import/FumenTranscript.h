#pragma once

#include "data/formats/FumenPage.h"
#include "data/formats/FumenReplay.h"
#include "data/import/ImportedFile.h"

#include <QCoreApplication>

namespace fangkuai {

/// Reads the pages of a fumen as a game. Each page that locks a piece is a turn, under the Modern rules.
class FumenTranscript {
    Q_DECLARE_TR_FUNCTIONS(FumenTranscript)

public:
    static constexpr Millis timeForAPage{1000};

    /// Whether enough of \a pages lock a piece for them to be a game.
    static bool isGame(std::span<const FumenPage> pages);
    static OrFailure<ImportedFile> of(std::span<const FumenPage> pages);
    /// Writes \a transcript as a fumen, with a page for each piece.
    static FumenReplay write(const Transcript& transcript);
};

} // namespace fangkuai
