#pragma once

#include "game/core/Vocabulary.h"

#include <QAbstractButton>

namespace fangkuai {

/// A `KeyCap` shows one of the player's keys with a sign for its action. A click on it works like the key.
class KeyCap : public QAbstractButton {
    Q_OBJECT

public:
    enum class Stress : std::uint8_t { None, Taught, PressNow };

    KeyCap(Action action, QWidget* parent);

    [[nodiscard]] Action action() const { return action_; }
    void setKey(const QString& label);
    void setStress(Stress stress);
    /// A low cap shows the name of its action only as a tool tip.
    void setLow(bool low);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Action action_;
    QString key_;
    Stress stress_ = Stress::None;
    bool isLow_ = false;
};

} // namespace fangkuai
