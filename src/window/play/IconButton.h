#pragma once

#include <QAbstractButton>

namespace fangkuai {

/// A small round button with a sign that we draw. It never takes the keyboard from the game; the menus do all it does.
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
