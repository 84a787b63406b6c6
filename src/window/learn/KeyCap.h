#pragma once

#include "game/core/Vocabulary.h"

#include <QAbstractButton>

namespace fangkuai {

/// One of the player's keys, with a sign for what it does. It can be clicked in the key's place.
class KeyCap : public QAbstractButton {
    Q_OBJECT

public:
    enum class Stress : std::uint8_t { None, Taught, PressNow };

    KeyCap(Action action, QWidget* parent);

    [[nodiscard]] Action action() const { return action_; }
    void setKey(const QString& label);
    void setStress(Stress stress);
    /// A low cap leaves its meaning to a tool tip.
    void setLow(bool low);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSign(QPainter& painter, const QRectF& square, const QColor& ink) const;

    Action action_;
    QString key_;
    Stress stress_ = Stress::None;
    bool isLow_ = false;
};

} // namespace fangkuai
