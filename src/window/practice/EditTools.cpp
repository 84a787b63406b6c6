#include "window/practice/EditTools.h"

#include "game/core/Notation.h"
#include "play/session/Session.h"
#include "ui_EditTools.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>

namespace fangkuai {
namespace {

/// Returns the colour that is \a step buttons away from \a colour, wrapping round at the ends.
Cell colourBeside(Cell colour, int step)
{
    constexpr int colours = indexOf(Cell::Garbage);
    return static_cast<Cell>(1 + (static_cast<int>(colour) - 1 + step + colours) % colours);
}

} // namespace

EditTools::EditTools(Session& session, PracticeMode& mode, const Appearance& appearance)
    : Tools(session, mode), ui_(std::make_unique<Ui::EditTools>())
{
    ui_->setupUi(this);
    ui_->colours->addButtons(PieceRow::Look::Colours, appearance);
    ui_->hold->addButtons(PieceRow::Look::Hold, appearance);
    ui_->pieces->addButtons(PieceRow::Look::Queue, appearance);
    connectPainting();
    connectPieces();
    connect(&session.engine(), &GameEngine::advanced, this, &EditTools::showPosition);
    connect(&practice(), &Practice::changed, this, &EditTools::showPosition);
    showPosition();
    EditTools::retranslate();
}

EditTools::~EditTools() = default;

void EditTools::connectPainting()
{
    connect(ui_->colours, &PieceRow::chosen, this,
            [this](std::optional<PieceType> piece) { practice().setBrush(piece ? cellOf(*piece) : Cell::Garbage); });
    connect(ui_->clear, &QPushButton::clicked, this, [this] { practice().setBoard({}); });
    connect(ui_->paint, &QPushButton::clicked, this, &EditTools::togglePainting);
}

void EditTools::connectPieces()
{
    connect(ui_->hold, &PieceRow::chosen, &practice(), &Practice::setHold);

    const QRegularExpression letters(QStringLiteral("([ ,]*[IOTSZJLiotszjl]){0,%1}[ ,]*").arg(SetQueue::longest));
    ui_->queue->setValidator(new QRegularExpressionValidator(letters, this));
    ui_->queue->setInputMethodHints(Qt::ImhLatinOnly);
    connect(ui_->pieces, &PieceRow::chosen, this, [this](std::optional<PieceType> piece) {
        if (piece)
            ui_->queue->insert(QChar(letterOf(*piece)));
        else
            ui_->queue->backspace();
    });
    connect(ui_->queue, &QLineEdit::returnPressed, this, &EditTools::deal);
    connect(ui_->deal, &QPushButton::clicked, this, &EditTools::deal);
    connect(ui_->queue, &QLineEdit::textChanged, this, &EditTools::showPosition);
}

void EditTools::retranslate()
{
    ui_->retranslateUi(this);
    ui_->colours->setNames(tr("Paint in the colour of %1"), tr("Paint in grey"));
    ui_->hold->setNames(tr("Put %1 in the hold"), tr("Empty the hold"));
    ui_->pieces->setNames(tr("Add %1"), tr("Take the last one back"));
}

void EditTools::showPosition()
{
    ui_->paint->setChecked(practice().cursor().has_value());
    ui_->colours->setCheckedPiece(pieceTypeOf(practice().brush()));
    ui_->hold->setCheckedPiece(session().engine().match().game().heldPiece());
    setAvailable(*ui_->deal, !ui_->queue->text().isEmpty());
}

void EditTools::deal()
{
    practice().setQueue(ui_->queue->text());
    emit used();
    ui_->queue->clear();
}

void EditTools::togglePainting()
{
    if (practice().cursor()) {
        endPainting();
        return;
    }
    cameFromBoard_ = !ui_->paint->hasFocus();
    ui_->paint->setFocus();
    // The filter installed last runs first, so this takes the arrows away from PanelKeys.
    ui_->paint->installEventFilter(this);
    practice().setCursorShown(true);
}

void EditTools::endPainting()
{
    practice().setCursorShown(false);
    if (cameFromBoard_)
        emit used();
}

bool EditTools::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        practice().setCursorShown(false);
    if (event->type() == QEvent::KeyPress && practice().cursor())
        return paintByKey(static_cast<QKeyEvent*>(event)->key());
    return Tools::eventFilter(watched, event);
}

bool EditTools::paintByKey(int key)
{
    static const QMap<int, Point> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (steps.contains(key)) {
        practice().moveCursor(steps[key]);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        practice().touch(practice().cursor().value_or(Point{}));
        practice().endStroke();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        practice().setBrush(colourBeside(practice().brush(), key == Qt::Key_Tab ? 1 : -1));
    } else if (key == Qt::Key_Escape) {
        endPainting();
    } else {
        return false;
    }
    return true;
}

} // namespace fangkuai

#include "moc_EditTools.cpp"
