#pragma once

#include "game/core/Medals.h"

#include <QAbstractButton>

#include <optional>

namespace fangkuai {

class Appearance;
class IconButton;

/// A `GameCard` is a button that starts a game, and holds its options.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Fit : std::uint8_t { Roomy, Low };

    struct Content {
        /// The picture is written as rows of piece letters, with spaces between the rows.
        const char* picture = nullptr;
        QString name{};
        QString description{};
        /// The player's record, or else their first goal.
        QString result{};
        bool hasRecord = false;
        /// Whether a game with the chosen options would be ranked.
        bool isRanked = false;
        bool isUnfinished = false;
        bool isPinned = false;
        std::optional<Medal> medal{};

        friend bool operator==(const Content&, const Content&) = default;
    };

    GameCard(const Appearance& appearance, QWidget* parent);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return content_; }
    void setFit(Fit fit);
    void addOption(QWidget* control);
    /// Adds the switch that pins the game to the home page, and returns it.
    QAbstractButton* addPin();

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
        QRect medal;
        QRect pin;
        QRect result;
        QRect description;
        QList<QRect> options;
        QRect start;
        int height = 0;
    };

    [[nodiscard]] Geometry geometryAt(int width) const;
    [[nodiscard]] int optionsWidth() const;
    [[nodiscard]] QList<QRect> optionsIn(const QRect& row) const;
    [[nodiscard]] QRect rectBesideName(const QRect& nameLine) const;
    [[nodiscard]] QFont nameFont() const;
    void rearrange();
    void layOutOptions();

    const Appearance& appearance_;
    Content content_;
    Fit fit_ = Fit::Roomy;
    QWidgetList options_;
    IconButton* pin_ = nullptr;
};

} // namespace fangkuai
