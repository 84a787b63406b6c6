#pragma once

#include <QAbstractButton>

namespace fangkuai {

/// A small round button with a painted icon. It never takes the focus from the game, and the menus offer the same
/// commands to the keyboard.
class IconButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Sign : std::uint8_t { Pause, Sound, Silence, Home };

    IconButton(Sign sign, QWidget* parent);

    void setSign(Sign sign);
    void setName(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sign sign_;
};

} // namespace fangkuai
