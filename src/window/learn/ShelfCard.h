#pragma once

#include <QAbstractButton>

#include <optional>

namespace fangkuai {

class Appearance;

/// One thing to learn: a picture over its name, and how far the player has come with it.
class ShelfCard : public QAbstractButton {
    Q_OBJECT

public:
    struct Content {
        /// Rows of piece letters. Without any, the card has words alone.
        QStringList picture{};
        QString title{};
        QString description{};
        /// At the foot.
        QString note{};
        std::optional<int> stars{};
        bool isDone = false;
    };

    ShelfCard(Content content, const Appearance& appearance, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override { return {80, 30}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return placesAt(width).height; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where each part goes at one width. A part that is left out is empty.
    struct Places {
        QRect picture;
        QRect title;
        QRect description;
        QRect foot;
        int height = 0;
    };

    [[nodiscard]] Places placesAt(int width) const;
    [[nodiscard]] QFont titleFont() const;
    void paintTick(QPainter& painter, const QRectF& disc) const;

    Content content_;
    const Appearance& appearance_;
};

} // namespace fangkuai
