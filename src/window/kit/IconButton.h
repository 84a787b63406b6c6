#pragma once

#include <QAbstractButton>

namespace fangkuai {

/// A small round button with a painted icon. By default it takes no focus, which must stay with the game.
class IconButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Icon : std::uint8_t { Pause, Sound, Muted, Home, Settings, Pin };

    IconButton(Icon icon, QWidget* parent);

    void showIcon(Icon icon);
    void setName(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon icon_;
};

} // namespace fangkuai
