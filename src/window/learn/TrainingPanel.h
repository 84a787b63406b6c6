#pragma once

#include "platform/input/Bindings.h"
#include "window/kit/Localized.h"

#include <QWidget>

class QPushButton;

namespace fangkuai {

class KeyPad;
class TrainingInput;

/// What the panels beside a still board share: keys to read and to click, and buttons that arrows go between.
class TrainingPanel : public Localized<QWidget> {
    Q_OBJECT

public:
    /// What is printed on the first key for \a control, on the device that is in use. Empty if it has none.
    [[nodiscard]] QString keyFor(Control control) const { return keys_.value(control); }
    virtual void setLow(bool low);

    /// The button for what comes next, or null while the piece is in play.
    [[nodiscard]] virtual QPushButton* leadingButton() const = 0;
    void takeKeyboard();

signals:
    void backChosen();
    /// A button has done its work, and the board should have the keyboard again.
    void used();

protected:
    TrainingPanel(TrainingInput& input, QWidget* parent);

    /// Once all buttons are there.
    void adopt(KeyPad& keyPad);
    void readKeys();
    [[nodiscard]] QString withKey(const QString& label, Control control) const;
    /// The one that takes the keyboard when none leads.
    [[nodiscard]] virtual QPushButton* firstButton() const = 0;
    static void setRole(QWidget& widget, const char* role);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TrainingInput& input_;
    KeyPad* keyPad_ = nullptr;
    QMap<Control, QString> keys_;
};

} // namespace fangkuai
