#pragma once

#include <QAbstractButton>

#include <optional>

namespace fangkuai {

class Appearance;

/// A `ShelfCard` shows one thing to learn: its picture, its name and the player's progress with it.
class ShelfCard : public QAbstractButton {
    Q_OBJECT

public:
    struct Content {
        /// The picture is written as rows of piece letters. If it is empty, the card has only text.
        QStringList picture{};
        QString title{};
        QString description{};
        /// The note stands at the bottom of the card.
        QString note{};
        std::optional<int> stars{};
        bool isDone = false;
    };

    ShelfCard(Content content, const Appearance& appearance, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override { return {80, 30}; }
    [[nodiscard]] int heightForWidth(int width) const override { return geometryAt(width).height; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// `Geometry` says where each part goes at one width. The rectangle of a part that is left out is empty.
    struct Geometry {
        QRect picture;
        QRect title;
        QRect description;
        QRect foot;
        int height = 0;
    };

    [[nodiscard]] Geometry geometryAt(int width) const;
    [[nodiscard]] QFont titleFont() const;
    void paintTick(QPainter& painter, const QRectF& disc) const;

    Content content_;
    const Appearance& appearance_;
};

} // namespace fangkuai
