#pragma once

#include "platform/input/Bindings.h"

#include <QWidget>

class QPushButton;

namespace fangkuai {

namespace Ui {
class KeysTab;
}
class Gamepads;
class Preferences;

/// `KeysTab` lets the player bind keys and gamepad buttons by pressing them.
class KeysTab : public QWidget {
    Q_OBJECT

public:
    KeysTab(Preferences& preferences, const Gamepads& gamepads, QWidget* parent = nullptr);
    ~KeysTab() override;

    void restoreDefaults();

protected:
    bool event(QEvent* event) override;

private:
    struct Capture {
        Binding binding;
        /// The key to replace, or nothing if a key is being added.
        std::optional<Key> replaces;
    };

    [[nodiscard]] Scheme scheme() const;
    [[nodiscard]] QString nameOf(Binding binding) const;
    void showBindings();
    void addRow(Binding binding);
    /// Says which shortcuts and menus the shown scheme's keys block. Returns an empty string if they block none.
    [[nodiscard]] QString costText() const;
    void beginCapture(Capture capture, QPushButton& button);
    void capture(const QKeyEvent& event);
    void bind(Key key);
    void endCapture(const QString& status);
    void unbind(Binding binding, Key key);
    void save(Binding edited);

    Preferences& preferences_;
    std::unique_ptr<Ui::KeysTab> ui_;
    Bindings bindings_;
    /// The keyboard layout by which the shown keys are named.
    QHash<int, QString> layout_;
    QMap<Control, QPushButton*> addButtons_;
    std::optional<Capture> capturing_;
};

} // namespace fangkuai
