#include "window/practice/PieceRow.h"

#include "game/core/Notation.h"
#include "window/board/Boxes.h"
#include "window/board/Tiles.h"
#include "window/kit/Appearance.h"
#include "window/kit/Zoom.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace fangkuai {
namespace {

constexpr int noPieceId = allPieceTypes.size();

std::optional<PieceType> pieceOfButton(int id)
{
    return id < noPieceId ? std::optional(allPieceTypes[id]) : std::nullopt;
}

class PieceButton : public QAbstractButton {
public:
    PieceButton(std::optional<PieceType> piece, PieceRow::Look look, const Appearance& appearance, QWidget* parent)
        : QAbstractButton(parent), piece_(piece), look_(look), appearance_(appearance)
    {
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCheckable(look != PieceRow::Look::Queue);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(&appearance, &Appearance::changed, this, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] QSize sizeHint() const override { return {zoomed(this, 26), zoomed(this, 28)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Theme& theme = appearance_.theme();
        const QColor fill = mixed(theme.control, theme.text, isDown() ? 0.18 : (underMouse() ? 0.08 : 0));
        const QColor border = hasFocus() ? theme.text : (isChecked() ? theme.accent : theme.border);
        paintBox(painter, rect(), isChecked() ? mixed(fill, theme.accent, 0.14) : fill, border, zoomed(this, 5),
                 hasFocus() || isChecked() ? 2 : 1);

        // An LCD theme has one colour, so its buttons show shapes instead.
        if (look_ == PieceRow::Look::Colours && !(theme.isLcd() && piece_)) {
            const int side = zoomed(this, 17);
            paintTile(painter, QRect((width() - side) / 2, (height() - side) / 2, side, side),
                      {piece_ ? cellOf(*piece_) : Cell::Garbage, Tile::Look::Falling}, theme);
        } else if (piece_) {
            paintShape(painter, *piece_,
                       theme.isLcd() ? theme.text : mixed(theme.colourOf(cellOf(*piece_)), theme.text, 0.2));
        } else {
            paintNoPieceIcon(painter, theme.text);
        }
    }

private:
    /// Paints the piece in plain squares, because the button is too small for a theme's tiles.
    void paintShape(QPainter& painter, PieceType piece, const QColor& colour) const
    {
        const int side = (width() - 4) / 4;
        QRegion shape;
        for (const Point p : modernRules().orientation(piece, 0).offsets)
            shape += QRect(p.x * side, -p.y * side, side - 1, side - 1);
        shape.translate(rect().center() - shape.boundingRect().center());
        for (const QRect& cell : shape)
            painter.fillRect(cell, colour);
    }

    void paintNoPieceIcon(QPainter& painter, const QColor& ink) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(zoomOf(this), zoomOf(this));
        painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (look_ == PieceRow::Look::Hold) {
            painter.drawEllipse(QPointF(), 5.5, 5.5);
            painter.drawLine(QLineF(-3.8, 3.8, 3.8, -3.8));
        } else {
            painter.drawLine(QLineF(-5.5, 0, 5.5, 0));
            painter.drawPolyline(QPolygonF({{-1.5, -4}, {-5.5, 0}, {-1.5, 4}}));
        }
    }

    std::optional<PieceType> piece_;
    PieceRow::Look look_;
    const Appearance& appearance_;
};

} // namespace

PieceRow::PieceRow(QWidget* parent) : QWidget(parent), buttons_(this)
{
    connect(&buttons_, &QButtonGroup::idClicked, this, [this](int id) { emit chosen(pieceOfButton(id)); });
}

void PieceRow::addButtons(Look look, const Appearance& appearance)
{
    auto* row = new QHBoxLayout(this);
    setGaps(*row, 3);
    for (int id = 0; id <= noPieceId; ++id) {
        auto* button = new PieceButton(pieceOfButton(id), look, appearance, this);
        buttons_.addButton(button, id);
        row->addWidget(button);
    }
}

void PieceRow::setNames(const QString& pattern, const QString& noPieceName)
{
    for (QAbstractButton* button : buttons_.buttons()) {
        const std::optional<PieceType> piece = pieceOfButton(buttons_.id(button));
        button->setAccessibleName(piece ? pattern.arg(letterOf(*piece)) : noPieceName);
        button->setToolTip(button->accessibleName());
    }
}

void PieceRow::setCheckedPiece(std::optional<PieceType> piece)
{
    buttons_.button(piece ? static_cast<int>(indexOf(*piece)) : noPieceId)->setChecked(true);
}

} // namespace fangkuai

#include "moc_PieceRow.cpp"
