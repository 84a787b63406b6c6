#pragma once

#include <QAbstractButton>

namespace fangkuai {

/// A small round button with a painted icon. It never takes the focus from the game, and the menus offer the same
/// commands to the keyboard.
class IconButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Icon : std::uint8_t { Pause, Sound, Muted, Home };

    IconButton(Icon icon, QWidget* parent);

    void showIcon(Icon icon);
    void setName(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon icon_;
};

} // namespace fangkuai
