#pragma once

#include "data/import/TranscriptCursor.h"

#include <QWidget>

namespace fangkuai {

namespace Ui {
class RoundsPanel;
}
class ImportReview;
class Preferences;

/// `RoundsPanel` shows the score of an imported match, and how each round went for its first two players.
class RoundsPanel : public QWidget {
    Q_OBJECT

public:
    RoundsPanel(SharedImport file, Preferences& preferences, ImportReview& importReview, QWidget* parent = nullptr);
    ~RoundsPanel() override;

signals:
    /// The cursor stands at the moment at which the viewer is to begin.
    void roundChosen(const fangkuai::TranscriptCursor& cursor, bool plays);

private:
    /// Returns the index in \a round of the player whom column \a side is for, if they took part.
    [[nodiscard]] std::optional<std::size_t> playerAt(std::size_t side, const ImportedFile::Round& round) const;
    [[nodiscard]] std::size_t chosenRound() const;
    /// These two return nothing if the chosen round has no game for it that could be read.
    [[nodiscard]] std::optional<TranscriptCursor> fromStart() const;
    [[nodiscard]] std::optional<TranscriptCursor> fromTurningPoint() const;
    [[nodiscard]] static QString figuresOf(const ImportedGame& game);
    void showPlayers(ImportReview& importReview);
    void listRounds();
    void followChoice();

    SharedImport file_;
    Preferences& preferences_;
    std::unique_ptr<Ui::RoundsPanel> ui_;
    /// The names of the left and the right player. A player may have another index in each round.
    QStringList names_;
};

} // namespace fangkuai
