#pragma once

#include "play/practice/PracticeMode.h"
#include "window/kit/Localized.h"
#include "window/kit/QuestionCard.h"

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace fangkuai {

class Session;

/// Disables \a control unless it has the keyboard, which Qt would hand to a neighbour while the player still presses.
void setAvailable(QWidget& control, bool available);

/// One tab of the practice panel.
class Tools : public Localized<QWidget> {
    Q_OBJECT

public:
    Tools(Session& session, PracticeMode& mode) : session_(session), mode_(mode) {}

signals:
    /// The board can have the keyboard back.
    void used();

protected:
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] Practice& practice() const { return mode_.practice; }
    [[nodiscard]] PerfectClearGuide& guide() const { return mode_.guide; }
    [[nodiscard]] FumenPager& pager() const { return mode_.pager; }

    /// Ctrl with Left or Right presses these while the tab is shown.
    void addStepKeys(QAbstractButton* back, QAbstractButton* forward);
    /// Asks a question. The game waits for the answer, and then goes on.
    void askInPause(const QuestionCard::Words& words, const std::function<void()>& proceed = {});

private:
    Session& session_;
    PracticeMode& mode_;
};

} // namespace fangkuai
