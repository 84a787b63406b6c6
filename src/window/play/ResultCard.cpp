#include "window/play/ResultCard.h"

#include "data/storage/Profiles.h"
#include "play/replays/BackgroundReview.h"
#include "play/session/Session.h"
#include "ui_ResultCard.h"
#include "window/kit/Appearance.h"
#include "window/kit/Gauges.h"
#include "window/kit/PetalShower.h"
#include "window/kit/Prompts.h"
#include "window/kit/SaveFileChooser.h"
#include "window/kit/Zoom.h"
#include "window/play/MatchSummary.h"
#include "window/play/ResultPicture.h"
#include "window/play/SealNews.h"
#include "window/text/CoachTexts.h"
#include "window/text/GameTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/Numbers.h"
#include "window/text/ResultTexts.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QImageWriter>
#include <QMenu>
#include <QMouseEvent>
#include <QStandardPaths>
#include <QTimer>

namespace fangkuai {
namespace {

using namespace std::chrono_literals;

void fillGrid(QGridLayout& grid, const QWidgetList& widgets, int columns)
{
    for (int i = 0; i < widgets.size(); ++i) {
        grid.removeWidget(widgets[i]);
        const bool endsAlone = i == widgets.size() - 1 && i % columns == 0;
        grid.addWidget(widgets[i], i / columns, i % columns, 1, endsAlone ? columns : 1);
    }
}

} // namespace

ResultCard::ResultCard(const Context& context, Result result, QWidget* parent)
    : Card(parent),
      context_(context),
      ui_(std::make_unique<Ui::ResultCard>()),
      result_(std::move(result)),
      match_(context.session.engine().match()),
      recordBefore_(context.session.recordToBeat()),
      menu_(new QMenu(this))
{
    ui_->setupUi(this);
    adoptPanel(ui_->panel);
    ui_->outcome->setTextFormat(Qt::PlainText);
    // The outcome of a match includes a player's name, which may be long.
    ui_->outcome->setWordWrap(match_.seats().size() > 1);
    if (match_.seats().size() > 1)
        addSummary();
    // The card already names a goal to try for, so it tells only of what was earned.
    Achievements::News news = context.achievements.news();
    news.approached.reset();
    news_ = new SealNews(news, ui_->panel);
    ui_->summary->insertWidget(ui_->summary->indexOf(ui_->figures), news_);
    connectButtons();
    addMenu();
    // Another running copy of the program may change this result's place in the high scores.
    connect(&context.archive, &Archive::highScoresChanged, this, &ResultCard::showStanding);
    connect(&context.backgroundReview, &BackgroundReview::reviewed, this,
            [this](const QString& id, const coach::Review& review) {
                if (id == result_.id)
                    result_.review = review.summary;
                showAccuracy();
            });
    ui_->accuracy->setHidden(result_.id.isEmpty() || match_.seating().isShared() || match_.seating().isWatched());
    ResultCard::retranslate();

    if (!context.preferences.options().reducedMotion) {
        ui_->medal->stamp(150ms);
        ui_->seal->stamp(500ms);
        news_->stamp(850ms);
        if (isCelebrated()) {
            // The petals fall behind the card, and leave with it.
            auto* petals = new PetalShower(context.appearance.theme(), parent);
            petals->stackUnder(this);
            connect(this, &QObject::destroyed, petals, &QObject::deleteLater);
        }
    }
}

ResultCard::~ResultCard() = default;

void ResultCard::connectButtons()
{
    ui_->name->setMaxLength(longestPlayerName);
    connect(ui_->name, &QLineEdit::returnPressed, this, &ResultCard::saveName);
    ui_->saveName->hide();
    connect(ui_->name, &QLineEdit::textChanged, ui_->saveName,
            [this](const QString& typed) { ui_->saveName->setVisible(!typed.isEmpty()); });
    connect(ui_->saveName, &QPushButton::clicked, this, &ResultCard::saveName);

    connect(ui_->playAgain, &QPushButton::clicked, this, [this] {
        if (context_.session.offersRestart())
            emit commandRequested(PageCommand::Restart);
        else
            emit locationRequested(Opponent::Remote);
    });
    linkButton(ui_->review, Screen::LatestReview);
    linkButton(ui_->home, Screen::Home);
}

/// All that few players want after a game is behind one button.
void ResultCard::addMenu()
{
    menu_->addActions({ui_->showDetails, ui_->watch, ui_->highScores});
    menu_->addSeparator();
    menu_->addActions({ui_->copyPicture, ui_->savePicture});
    menu_->installEventFilter(this);
    connect(ui_->more, &QPushButton::clicked, this, [this] {
        ui_->playAgain->setFocus();
        menuOpening_.setRemainingTime(QApplication::doubleClickInterval());
        menu_->popup(ui_->more->mapToGlobal(ui_->more->rect().bottomLeft()));
        menu_->setActiveAction(ui_->showDetails);
    });

    connect(ui_->showDetails, &QAction::triggered, this, [this] {
        context_.preferences.set(&Options::details, !context_.preferences.options().details);
        showDetails();
        refit();
    });
    connect(ui_->watch, &QAction::triggered, this, [this] { emit locationRequested(Screen::LatestReplay); });
    connect(ui_->highScores, &QAction::triggered, this, [this] {
        if (isUnrankedMatch())
            emit locationRequested(match_.seating().isShared() ? Opponent::Friend : Opponent::Computer);
        else
            emit locationRequested(isDailyRace() ? Location(LearnTab::Today) : RecordsTab::HighScores);
    });
    ui_->highScores->setVisible(!match_.isLinked());
    connect(ui_->copyPicture, &QAction::triggered, this, &ResultCard::copyPicture);
    connect(ui_->savePicture, &QAction::triggered, this, &ResultCard::choosePictureFile);
}

bool ResultCard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != menu_)
        return Card::eventFilter(watched, event);
    const auto* click = dynamic_cast<const QMouseEvent*>(event);
    return click != nullptr && !menuOpening_.hasExpired() && !menu_->rect().contains(click->position().toPoint());
}

void ResultCard::addSummary()
{
    summary_ = new MatchSummary(context_.session, context_.profiles, match_, ui_->panel);
    ui_->summary->insertWidget(2, summary_);
    connect(summary_, &MatchSummary::changed, this, &ResultCard::showRematch);
}

void ResultCard::showRematch()
{
    ui_->playAgain->setText(summary_->rematchText());
    refit();
}

void ResultCard::enter()
{
    if (asksForName())
        ui_->name->setFocus(Qt::TabFocusReason);
    else
        ui_->playAgain->setFocus();
}

std::optional<int> ResultCard::place() const
{
    return context_.archive.bests().placeOf(result_.id);
}

bool ResultCard::asksForName() const
{
    return place() && !context_.preferences.options().name;
}

bool ResultCard::isRecord() const
{
    return place() == 1 && result_.table.ranking() != Ranking::Wins;
}

bool ResultCard::isWin() const
{
    const std::optional<Seat> winner = match_.winner();
    return match_.seats().size() > 1 && winner && match_.seating().isLocal(*winner);
}

/// A first record with no row cleared is only a game that was given up.
bool ResultCard::isCelebrated() const
{
    return isWin() || (isRecord() && result_.lines > 0);
}

bool ResultCard::isDailyRace() const
{
    return exercises::dayOfRace(match_.setup()).has_value();
}

bool ResultCard::isUnrankedMatch() const
{
    return match_.seats().size() > 1 && !result_.ranked && !match_.seating().isWatched();
}

QString ResultCard::goalText() const
{
    QStringList parts;
    if (const std::optional<Medal> medal = medalOf(result_))
        parts.append(tr("%1 medal").arg(ResultTexts::medal(*medal)));
    // After a game that fell short of the player's best, that best is the goal, and the standing names it.
    const HighScores& bests = context_.archive.bests();
    const bool looksAhead = isRecord() || !bests.best(result_.table) || result_.table.ranking() == Ranking::Wins;
    if (const auto target = result_.ranked && looksAhead ? Target::after(result_.table, bests) : std::nullopt)
        parts.append(ResultTexts::target(result_.table, *target));
    return parts.join(" · ");
}

void ResultCard::retranslate()
{
    ui_->retranslateUi(this);
    if (isDailyRace())
        ui_->highScores->setText(tr("Today"));
    if (isUnrankedMatch())
        ui_->highScores->setText(tr("Change the match"));
    if (summary_ != nullptr)
        showRematch();
    const QString game = isDailyRace() ? LearnTexts::race() : GameTexts::name(match_.setup().kind);
    ui_->outcome->setText(summary_ != nullptr ? GameTexts::outcome(match_) : game + " · " + GameTexts::outcome(match_));
    ui_->outcome->setForegroundRole(isWin() ? QPalette::Link : QPalette::WindowText);
    ui_->headline->setText(GameTexts::headline(match_));
    showAccuracy();
    showDetails();
    showStanding();
}

QString ResultCard::standingText() const
{
    if (result_.id.isEmpty())
        return tr("The computer played, so this does not count.");
    if (result_.headToHead) // A head-to-head match is never ranked, so that needs no explanation.
        return {};
    const std::optional<exercises::Day> day = exercises::dayCountedFor(match_);
    if (isDailyRace() && !day)
        return tr("A race with a hint, or from a replay, does not count.");
    const auto record = day ? context_.progressStore.learning().on(*day) : LearningProgress::DayRecord();
    if (record.bestRace)
        return tr("Your best today: %1").arg(timeText(*record.bestRace, TimeDetail::Milliseconds));
    return ResultTexts::standing(result_, context_.archive.bests(), recordBefore_,
                                 context_.archive.highScores().placeOf(result_.id));
}

void ResultCard::showStanding()
{
    ui_->standing->setText(standingText());
    ui_->standing->setForegroundRole(isRecord() ? QPalette::Link : QPalette::PlaceholderText);
    ui_->standing->setHidden(ui_->standing->text().isEmpty());
    ui_->goal->setText(goalText());
    ui_->goal->setHidden(ui_->goal->text().isEmpty());
    const std::optional<Medal> medal = medalOf(result_);
    ui_->medal->setMedal(medal);
    const QString seal =
        isWin() ? tr("WIN", "on a seal: one short word") : (isRecord() ? ResultTexts::recordSeal() : QString());
    ui_->seal->setSeal(seal);
    // Both emblems or neither are shown, so that the headline stays centred.
    for (Emblem* emblem : {ui_->medal, ui_->seal})
        emblem->setVisible(medal || !seal.isEmpty());
    ui_->nameRow->setVisible(asksForName());
    ui_->signedAs->setVisible(place() && !asksForName());
    refit();
}

/// The accuracy has a placeholder from the start, so that nothing moves under the pointer when the review is done.
void ResultCard::showAccuracy()
{
    const std::optional<coach::Summary>& summary = result_.review;
    const bool isKnown = summary && summary->moves > 0;
    const QString figure =
        isKnown ? numberText(summary->accuracy) : QString(summary ? Gauges::nothingYet : QChar(u'…'));
    ui_->accuracy->setText(tr("Accuracy %1").arg(figure));
    ui_->accuracy->setForegroundRole(isKnown ? QPalette::WindowText : QPalette::PlaceholderText);
    ui_->accuracy->setToolTip(isKnown && summary->focus ? CoachTexts::focus(*summary->focus) : QString());
}

void ResultCard::showDetails()
{
    const bool open = context_.preferences.options().details;
    ui_->showDetails->setText(open ? tr("Hide details") : tr("Details"));
    ui_->figures->setVisible(open);
    if (summary_ != nullptr)
        summary_->setDetailed(open);
    ui_->clears->setText((ResultTexts::clears(match_) + '\n' + ResultTexts::sections(match_)).trimmed());
    ui_->clears->setHidden(ui_->clears->text().isEmpty());

    while (const std::unique_ptr<QLayoutItem> item{ui_->details->takeAt(0)})
        delete item->widget();
    for (const ResultTexts::Detail& detail : ResultTexts::details(match_)) {
        auto* cell = new QWidget(ui_->figures);
        cell->setObjectName("detail");
        auto* lines = new QVBoxLayout(cell);
        for (const auto& [text, role] : {std::pair(detail.value, "heading"), {detail.label, "dim"}}) {
            auto* label = new QLabel(text, cell);
            label->setProperty("role", role);
            lines->addWidget(label, 0, Qt::AlignCenter);
        }
        ui_->details->addWidget(cell);
        cell->show();
    }
}

/// Arranges the details in four columns, or in three if four are wider than \a width.
void ResultCard::arrangeDetails(Fit fit, int width)
{
    const QWidgetList cells = ui_->figures->findChildren<QWidget*>("detail");
    for (const QWidget* cell : cells)
        setGaps(*cell->layout(), 0, {3, fit == Fit::Roomy ? 9 : 4, 3, 0});
    for (const int columns : {4, 3}) {
        fillGrid(*ui_->details, cells, columns);
        if (ui_->details->minimumSize().width() <= width)
            break;
    }
}

void ResultCard::arrange(Fit fit)
{
    const bool roomy = fit == Fit::Roomy;
    ui_->panel->setFixedWidth(zoomed(this, roomy ? 470 : std::clamp(width() - 16, 624, 760)));
    ui_->sections->setDirection(roomy ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    ui_->sections->setStretch(0, 1);
    ui_->nameLabel->setVisible(roomy);
    ui_->name->setPlaceholderText(roomy ? shownName() : ui_->nameLabel->text());
    ui_->others->setDirection(roomy ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int beside = roomy ? 0 : ui_->choices->minimumSize().width() + ui_->sections->spacing();
    const QMargins margins = ui_->sections->contentsMargins();
    arrangeDetails(fit, ui_->panel->minimumWidth() - margins.left() - margins.right() - beside);

    // In a low window the details take their room from the headline.
    const bool isCrowded = !roomy && context_.preferences.options().details;
    ui_->headline->setProperty("role", isCrowded ? "title" : "figure");
    applyZoom(*ui_->headline);
    ui_->outcome->setProperty("role", summary_ == nullptr || isCrowded ? "heading" : (isWin() ? "banner" : "title"));
    applyZoom(*ui_->outcome);
    for (Emblem* emblem : {ui_->medal, ui_->seal})
        emblem->setFixedSize(QSize(1, 1) * zoomed(this, roomy ? 88 : (isCrowded ? 44 : 64)));
    news_->setSealSize(zoomed(this, roomy ? 52 : 34));
    news_->setVisible(!isCrowded && news_->hasNews());
    ui_->signedAs->ensurePolished();
    ui_->signedAs->setText(
        ui_->signedAs->fontMetrics().elidedText(shownName(), Qt::ElideRight, zoomed(this, roomy ? 400 : 200)));
}

QImage ResultCard::picture() const
{
    return ResultPicture{match_, result_, isRecord()}.painted(context_.appearance.theme());
}

void ResultCard::confirm(const QString& words)
{
    ui_->more->setText(words);
    QTimer::singleShot(2s, this, &ResultCard::retranslate);
}

void ResultCard::copyPicture()
{
    QApplication::clipboard()->setImage(picture());
    confirm(tr("Copied!"));
}

void ResultCard::choosePictureFile()
{
    // Not every build of Qt can write JPEG.
    QStringList suffixes{"png", "jpg", "jpeg", "bmp"};
    suffixes.removeIf(
        [](const QString& each) { return !QImageWriter::supportedImageFormats().contains(each.toUtf8()); });

    const QDir pictures(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString name = QStringLiteral("fangkuai-%1-%2.png").arg(toQString(match_.info().name), dayText(result_.date));
    const QString filter = tr("Pictures (%1)").arg("*." + suffixes.join(" *."));
    const SaveFileChooser chooser{tr("Save picture"), pictures.filePath(name), filter, suffixes};
    chooser.open(this, [this](const QString& path) { savePicture(path); });
}

void ResultCard::savePicture(const QString& path)
{
    QBuffer bytes;
    picture().save(&bytes, QFileInfo(path).suffix().toLower().toUtf8().constData());
    // The callback belongs to the page, because the next game may have replaced this card before a slow disk answers.
    QWidget* page = parentWidget();
    context_.archive.exportFile(
        bytes.data(), path, page,
        [page, card = QPointer(this), &session = context_.session](const WriteFailure& failure) {
            if (failure) {
                session.interrupt();
                warn(page, tr("The picture was not saved."), failure->message);
            } else if (card) {
                card->confirm(tr("Saved!"));
            }
        });
}

QString ResultCard::shownName() const
{
    const Roster& roster = context_.profiles.roster();
    return roster.shownName(roster.current());
}

void ResultCard::saveName()
{
    if (const std::optional<Failure> refusal = context_.profiles.rename(ui_->name->text())) {
        warn(parentWidget(), tr("Choose another name"), refusal->message);
        return;
    }
    result_.name = context_.profiles.roster().current().name;
    ui_->playAgain->setFocus(); // The focus moves first, because hiding the focused row would pass it on to the page.
    showStanding();
}

} // namespace fangkuai

#include "moc_ResultCard.cpp"
