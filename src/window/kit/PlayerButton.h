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
    enum class Layout : std::uint8_t { NameBeside, NameBelow, SealAlone, SmallSeal };

    PlayerButton(Layout layout, const Appearance& appearance, QWidget* parent);

    /// Returns the seal of someone with this \a name, in the \a colour that a Player names by its number.
    static QPixmap sealPicture(const QString& name, int colour, int side, qreal pixelRatio);

    void setPlayer(const Roster& roster, const Player& player);
    /// Shows someone who is not one of the players.
    void setSeal(QString name, const QString& inscription, int colour);
    /// Puts a tick on the corner of the seal.
    void setTicked(bool ticked);
    /// Shows an uncut seal with a plus sign in place of a player's.
    void setVacant(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int sealSide() const;
    [[nodiscard]] QFont nameFont() const;

    Layout layout_;
    const Appearance& appearance_;
    QString inscription_;
    /// A vacant seal has no colour.
    std::optional<QColor> colour_;
    bool isTicked_ = false;
};

} // namespace fangkuai
