#pragma once

#include "game/core/Medals.h"

#include <QAbstractButton>

#include <optional>

namespace fangkuai {

class Appearance;

/// One choice on the home page, with its options. A click starts it.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Fit : std::uint8_t { Roomy, Low };
    /// Half a card has one line under its name, and its description as a tool tip.
    enum class Size : std::uint8_t { Whole, Half };

    struct Content {
        /// Rows of piece letters, with spaces between them.
        const char* picture = nullptr;
        QString name{};
        QString description{};
        /// The record, or what the first medal takes.
        QString result{};
        /// It is to catch the eye.
        bool invites = false;
        bool hasRecord = false;
        bool hasMedals = false;
        std::optional<Medal> medal{};

        friend bool operator==(const Content&, const Content&) = default;
    };

    GameCard(Size size, const Appearance& appearance, QWidget* parent);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return content_; }
    void setFit(Fit fit);
    void addOption(QWidget* control);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Where each part goes at one width. A part that is left out is empty.
    struct Places {
        QRect picture;
        QRect name;
        QRect medals;
        QRect result;
        QRect description;
        QList<QRect> options;
        QRect start;
        int height = 0;
    };

    [[nodiscard]] Places placesAt(int width) const;
    [[nodiscard]] Places placesOfHalfAt(int width) const;
    [[nodiscard]] int optionsWidth() const;
    [[nodiscard]] QList<QRect> optionsIn(const QRect& row) const;
    [[nodiscard]] QRect placeBesideName(const QRect& nameLine) const;
    [[nodiscard]] QFont nameFont() const;
    void rearrange();
    void followPlaces();
    void paintMedals(QPainter& painter, const QRect& area) const;

    Size size_;
    const Appearance& appearance_;
    Content content_;
    Fit fit_ = Fit::Roomy;
    QWidgetList options_;
};

} // namespace fangkuai
