#pragma once

#include "game/core/Medals.h"

#include <QAbstractButton>

#include <optional>

namespace fangkuai {

class Appearance;

/// A `GameCard` is a button on the home page that starts a game or opens a page, and may hold options.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Fit : std::uint8_t { Roomy, Low };
    /// A half card has one line under its name, and shows its description as a tool tip.
    enum class Size : std::uint8_t { Whole, Half };

    struct Content {
        /// The picture is written as rows of piece letters, with spaces between the rows.
        const char* picture = nullptr;
        QString name{};
        QString description{};
        /// The player's record, or what the first medal takes.
        QString result{};
        /// Whether the start sign is always lit, to catch the eye.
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
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// `Geometry` says where each part goes at one width. The rectangle of a part that is left out is empty.
    struct Geometry {
        QRect picture;
        QRect name;
        QRect medals;
        QRect result;
        QRect description;
        QList<QRect> options;
        QRect start;
        int height = 0;
    };

    [[nodiscard]] Geometry geometryAt(int width) const;
    [[nodiscard]] Geometry halfGeometryAt(int width) const;
    [[nodiscard]] int optionsWidth() const;
    [[nodiscard]] QList<QRect> optionsIn(const QRect& row) const;
    [[nodiscard]] QRect rectBesideName(const QRect& nameLine) const;
    [[nodiscard]] QFont nameFont() const;
    void rearrange();
    void layOutOptions();
    void paintMedals(QPainter& painter, const QRect& area) const;

    Size size_;
    const Appearance& appearance_;
    Content content_;
    Fit fit_ = Fit::Roomy;
    QWidgetList options_;
};

} // namespace fangkuai
