#pragma once

#include "play/practice/PracticeMode.h"
#include "window/kit/Localized.h"
#include "window/kit/QuestionCard.h"

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace fangkuai {

class Session;

/// Enables or disables \a control. A control that has the focus stays enabled, because Qt would move the focus to a
/// neighbour while the player is still pressing keys.
void setAvailable(QWidget& control, bool available);

/// One tab of the practice panel.
class Tools : public Localized<QWidget> {
    Q_OBJECT

public:
    Tools(Session& session, PracticeMode& mode) : session_(session), mode_(mode) {}

signals:
    /// The player has finished with the tab, so the focus can return to the board.
    void used();

protected:
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] Practice& practice() const { return mode_.practice; }
    [[nodiscard]] PerfectClearGuide& guide() const { return mode_.guide; }
    [[nodiscard]] FumenPager& pager() const { return mode_.pager; }

    /// Makes Ctrl+Left and Ctrl+Right press these buttons while the tab is shown.
    void addStepKeys(QAbstractButton* back, QAbstractButton* forward);
    /// Asks a question, and pauses the game until it is answered.
    void askInPause(const QuestionCard::Words& words, const std::function<void()>& proceed = {});

private:
    Session& session_;
    PracticeMode& mode_;
};

} // namespace fangkuai
