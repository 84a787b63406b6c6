#pragma once

#include "game/core/Match.h"
#include "window/kit/Card.h"
#include "window/kit/Context.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace fangkuai {

class FishermansWord;
class SealNews;
class Stars;
class StopPicture;
struct Stage;

/// Shows how a stage of the journey ended: its stars, a sentence from the fisherman, and the way on.
class StageCard : public Card {
    Q_OBJECT

public:
    StageCard(const Context& context, const Stage& stage, QWidget* parent = nullptr);

    void enter() override;

protected:
    void retranslate() override;
    void arrange(Fit fit) override;
    /// A slow player may still be about to drop a piece, which must not sweep away the stars or the offer of help.
    [[nodiscard]] bool takesSpace() const override { return false; }

private:
    [[nodiscard]] bool isPassed() const { return match_.outcome() == Outcome::Completed; }
    QPushButton* addButton(const char* name, QBoxLayout& layout);
    void addButtons();
    void celebrate();
    void tryEasier();
    void passBy();

    Context context_;
    const Stage& stage_;
    Match match_;
    QWidget* panel_;
    QLabel* title_;
    QLabel* outcome_;
    StopPicture* picture_;
    Stars* stars_;
    FishermansWord* word_;
    SealNews* news_;
    QPushButton* onward_ = nullptr;
    QPushButton* again_ = nullptr;
    QPushButton* easier_ = nullptr;
    QPushButton* skip_ = nullptr;
};

} // namespace fangkuai
