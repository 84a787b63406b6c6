#pragma once

#include "platform/input/Bindings.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QPushButton;

namespace fangkuai {

class KeyPad;
class TrainingInput;

/// `TrainingPanel` is the base of the panels beside a training board. It runs their key pad and their buttons.
class TrainingPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    /// Returns the label of the first key for \a control on the device in use, or an empty string if it has none.
    [[nodiscard]] QString keyFor(Control control) const { return keys_.value(control); }
    virtual void setLow(bool low);

    /// Returns the button for the natural next step, or null while the piece is in play.
    [[nodiscard]] virtual QPushButton* leadingButton() const = 0;
    void takeKeyboard();
    /// Presses the leading button, unless that would leave the exercise.
    void proceedInPlace();

signals:
    void backChosen();
    /// A button has done its work, and the board should have the focus again.
    void used();

protected:
    TrainingPanel(TrainingInput& input, QWidget* parent);

    /// Connects \a keyPad and all buttons. Subclasses call it once their form is set up.
    void connectControls(KeyPad& keyPad);
    void readKeys();
    [[nodiscard]] QString withKey(const QString& label, Control control) const;
    /// Returns the button that takes the focus when there is no leadingButton().
    [[nodiscard]] virtual QPushButton* firstButton() const = 0;
    /// Returns the button that goes on to the next exercise, or skips this one.
    [[nodiscard]] virtual QPushButton* nextButton() const = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TrainingInput& input_;
    KeyPad* keyPad_ = nullptr;
    QMap<Control, QString> keys_;
};

} // namespace fangkuai
