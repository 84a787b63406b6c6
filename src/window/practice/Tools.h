#pragma once

#include "window/kit/Context.h"
#include "window/kit/Localized.h"
#include "window/kit/QuestionCard.h"

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace fangkuai {

/// Disables \a control unless it has the keyboard, which Qt would hand to a neighbour while the player still presses.
void setAvailable(QWidget& control, bool available);

/// One tab of the practice panel.
class Tools : public Localized<QWidget> {
    Q_OBJECT

public:
    Tools(const Context& context, QWidget* parent);

signals:
    /// The board can have the keyboard back.
    void used();

protected:
    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] Session& session() const { return context_.session; }

    /// Ctrl with Left or Right presses these while the tab is shown.
    void addStepKeys(QAbstractButton* back, QAbstractButton* forward);
    /// The game waits for the answer, and then goes on.
    void consult(const QuestionCard::Words& words, const std::function<void()>& proceed = {});

private:
    Context context_;
};

} // namespace fangkuai
