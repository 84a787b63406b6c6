#pragma once

#include "data/profile/Result.h"
#include "window/kit/Card.h"
#include "window/kit/Context.h"

#include <QDeadlineTimer>

class QMenu;

namespace fangkuai {

namespace Ui {
class ResultCard;
}
class MatchSummary;
class SealNews;

/// Shows how the session's game ended. The result is already stored. A player's first record also asks for their
/// name.
class ResultCard : public Card {
    Q_OBJECT

public:
    ResultCard(const Context& context, Result result, QWidget* parent = nullptr);
    ~ResultCard() override;

    void enter() override;

protected:
    void retranslate() override;
    void arrange(Fit fit) override;
    /// A slow player may still be about to drop a piece, which must not sweep away a win or a new best.
    [[nodiscard]] bool takesSpace() const override { return !isCelebrated(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns the result's place among the player's own ten best.
    [[nodiscard]] std::optional<int> place() const;
    [[nodiscard]] bool asksForName() const;
    [[nodiscard]] QString shownName() const;
    [[nodiscard]] bool isRecord() const;
    /// Whether someone at this computer has won a match.
    [[nodiscard]] bool isWin() const;
    [[nodiscard]] bool isCelebrated() const;
    [[nodiscard]] bool isDailyRace() const;
    /// Whether someone played an unranked two-player match. Its card links to the match page, not the high scores.
    [[nodiscard]] bool isUnrankedMatch() const;
    [[nodiscard]] QString standingText() const;
    [[nodiscard]] QString goalText() const;
    void connectButtons();
    void addMenu();
    void addSummary();
    void showRematch();
    void showStanding();
    void showAccuracy();
    void showDetails();
    void arrangeDetails(Fit fit, int width);
    [[nodiscard]] QImage picture() const;
    void confirm(const QString& words);
    void copyPicture();
    void choosePictureFile();
    void savePicture(const QString& path);
    void saveName();

    Context context_;
    std::unique_ptr<Ui::ResultCard> ui_;
    Result result_;
    Match match_;
    std::optional<Result> recordBefore_;
    /// The summary is null after a solo game.
    MatchSummary* summary_ = nullptr;
    SealNews* news_ = nullptr;
    QMenu* menu_;
    /// Until this has passed, a click beside the menu is the second half of the one that opened it.
    QDeadlineTimer menuOpening_;
};

} // namespace fangkuai
