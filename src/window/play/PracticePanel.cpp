#include "window/play/PracticePanel.h"

#include "formats/Fumen.h"
#include "session/Session.h"
#include "ui_PracticePanel.h"
#include "window/kit/Prompts.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QShortcut>
#include <QToolTip>

namespace fangkuai {

PracticePanel::PracticePanel(Session& session, QWidget* parent)
    : Localized(parent), session_(session), ui_(std::make_unique<Ui::PracticePanel>())
{
    ui_->setupUi(this);
    const GameEngine* engine = &session.engine();
    const Range<int> levels = engine->match().info().levels;
    ui_->gravity->setRange(levels.least, levels.most);
    followGame();
    connect(engine, &GameEngine::advanced, this, &PracticePanel::followGame);
    connect(ui_->gravity, &QSpinBox::valueChanged, &session.practice(), &Practice::setLevel);

    const QRegularExpression letters(QStringLiteral("([ ,]*[IOTSZJLiotszjl]){0,%1}[ ,]*").arg(SetQueue::longest));
    ui_->queue->setValidator(new QRegularExpressionValidator(letters, this));
    ui_->queue->setInputMethodHints(Qt::ImhLatinOnly);
    connect(ui_->queue, &QLineEdit::returnPressed, this, [this] {
        session_.practice().setQueue(ui_->queue->text());
        ui_->queue->clear();
    });

    ui_->finesse->setChecked(session.practice().isTrainingFinesse());
    ui_->hints->setChecked(session.hints().isContinuous());
    connect(ui_->finesse, &QCheckBox::toggled, &session.practice(), &Practice::setFinesseTraining);
    connect(ui_->hints, &QCheckBox::toggled, &session.hints(), &Hints::setContinuous);
    connectEditing();
}

PracticePanel::~PracticePanel() = default;

void PracticePanel::connectEditing()
{
    const GameEngine* engine = &session_.engine();
    Practice* practice = &session_.practice();
    connect(ui_->undo, &QPushButton::clicked, &session_, &Session::undo);
    connect(ui_->redo, &QPushButton::clicked, &session_, &Session::redo);
    connect(ui_->clear, &QPushButton::clicked, practice, [practice] { practice->setBoard({}); });
    connect(ui_->paste, &QPushButton::clicked, this, &PracticePanel::paste);
    connect(ui_->copy, &QPushButton::clicked, this, [this, engine] {
        QApplication::clipboard()->setText(Fumen::write(engine->match().game().board()));
        QToolTip::showText(ui_->copy->mapToGlobal(QPoint(0, -2 * ui_->copy->height())), tr("Copied"), this, {}, 1500);
    });

    connect(ui_->paint, &QPushButton::clicked, this, [this, practice](bool on) {
        practice->setCursorShown(on);
        if (on)
            ui_->paint->setFocus();
        else
            emit used();
    });
    connect(practice, &Practice::changed, this,
            [this, practice] { ui_->paint->setChecked(practice->cursor().has_value()); });
    ui_->paint->installEventFilter(this);

    const auto addShortcut = [this](QPushButton* button, const QList<QKeySequence>& keys) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
    };
    addShortcut(ui_->undo, {Qt::CTRL | Qt::Key_Z});
    addShortcut(ui_->redo, {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    addShortcut(ui_->copy, {Qt::CTRL | Qt::Key_C});
    addShortcut(ui_->paste, {Qt::CTRL | Qt::Key_V});
    addShortcut(ui_->paint, {Qt::CTRL | Qt::Key_E});
}

void PracticePanel::followGame()
{
    const Playthrough& playthrough = session_.engine().playthrough();
    ui_->undo->setEnabled(playthrough.canUndo());
    ui_->redo->setEnabled(playthrough.canRedo());
    if (const int level = playthrough.match().game().level(); level != ui_->gravity->value()) {
        const QSignalBlocker blocker(ui_->gravity);
        ui_->gravity->setValue(level);
    }
}

void PracticePanel::paste()
{
    if (const auto failure = session_.practice().loadFumen(QApplication::clipboard()->text())) {
        session_.interrupt();
        warn(this, tr("The clipboard holds no board that can be loaded."), failure->message);
    } else {
        session_.endInterruption(); // Fetching the fumen from a browser has paused the game.
    }
}

void PracticePanel::retranslate()
{
    ui_->retranslateUi(this);
}

void PracticePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit used();
    else
        event->ignore();
}

bool PracticePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        session_.practice().setCursorShown(false);
    if (event->type() == QEvent::KeyPress && ui_->paint->isChecked())
        return paintByKey(static_cast<QKeyEvent*>(event)->key());
    return Localized::eventFilter(watched, event);
}

bool PracticePanel::paintByKey(int key)
{
    static const QMap<int, Point> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    Practice& practice = session_.practice();
    if (steps.contains(key)) {
        practice.moveCursor(steps[key]);
    } else if (key == Qt::Key_Space) {
        practice.touch(practice.cursor().value_or(Point{}));
        practice.endStroke();
    } else {
        return false;
    }
    return true;
}

} // namespace fangkuai
