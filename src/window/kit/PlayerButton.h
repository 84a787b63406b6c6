#pragma once

#include <QAbstractButton>

#include <optional>

namespace fangkuai {

class Appearance;
class Roster;
struct Player;

/// A button that shows a player's seal and name.
class PlayerButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Layout : std::uint8_t { NameBeside, NameBelow, SealAlone };

    PlayerButton(Layout layout, const Appearance& appearance, QWidget* parent);

    /// Returns the seal of someone with this \a name, in the \a colour that a Player names by its number.
    static QPixmap sealPicture(const QString& name, int colour, int side, qreal pixelRatio);

    void setPlayer(const Roster& roster, const Player& player);
    /// Shows an uncut seal with a plus sign in place of a player's.
    void setVacant(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int sealSide() const;

    Layout layout_;
    const Appearance& appearance_;
    QString inscription_;
    /// A vacant seal has no colour.
    std::optional<QColor> colour_;
};

} // namespace fangkuai
