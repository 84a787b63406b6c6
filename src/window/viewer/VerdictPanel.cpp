#include "window/viewer/VerdictPanel.h"

#include "ui_VerdictPanel.h"
#include "window/kit/Appearance.h"
#include "window/kit/Gauges.h"
#include "window/kit/Zoom.h"
#include "window/text/CoachTexts.h"
#include "window/text/Numbers.h"
#include "window/viewer/SeverityMark.h"

namespace fangkuai {

VerdictPanel::VerdictPanel(const Appearance& appearance, QWidget* parent)
    : Localized(parent), appearance_(appearance), ui_(std::make_unique<Ui::VerdictPanel>())
{
    ui_->setupUi(this);
    const auto openLesson = [this] {
        if (summary_.focus)
            emit lessonChosen(CoachTexts::lessonFor(*summary_.focus));
    };
    connect(ui_->focus, &QLabel::linkActivated, this, openLesson);
    connect(ui_->lesson, &QPushButton::clicked, this, openLesson);
    connect(ui_->learn, &QPushButton::clicked, this, &VerdictPanel::learningRequested);
    connect(ui_->cancel, &QPushButton::clicked, this, &VerdictPanel::cancelRequested);
    connect(&appearance, &Appearance::changed, this, &VerdictPanel::present);
}

VerdictPanel::~VerdictPanel() = default;

void VerdictPanel::showProgress(const coach::Summary& soFar, int done, int pieces)
{
    summary_ = soFar;
    isFinal_ = false;
    ui_->progress->setMaximum(std::max(1, pieces));
    ui_->progress->setValue(done);
    present();
}

void VerdictPanel::showVerdict(const coach::Summary& summary)
{
    summary_ = summary;
    isFinal_ = true;
    present();
}

void VerdictPanel::retranslate()
{
    ui_->retranslateUi(this);
    present();
}

/// A resize may also change the zoom, on which the severity marks depend.
void VerdictPanel::resizeEvent(QResizeEvent* event)
{
    present();
    Localized::resizeEvent(event);
}

void VerdictPanel::present()
{
    using enum coach::Severity;
    const Theme& theme = appearance_.theme();
    ui_->accuracy->setText(summary_.moves > 0 ? numberText(summary_.accuracy) : Gauges::nothingYet);
    ui_->accuracy->setEnabled(isFinal_);
    const auto countOf = [this](coach::Severity severity) { return summary_.bySeverity[indexOf(severity)]; };
    ui_->inaccuracies->setText(tr("%n inaccuracy(s)", nullptr, countOf(Inaccuracy)));
    ui_->plainMistakes->setText(tr("%n mistake(s)", nullptr, countOf(Mistake)));
    ui_->blunders->setText(tr("%n blunder(s)", nullptr, countOf(Blunder)));
    for (const auto& [label, severity] :
         {std::pair(ui_->inaccuracyMark, Inaccuracy), {ui_->mistakeMark, Mistake}, {ui_->blunderMark, Blunder}}) {
        label->setPixmap(severityIcon(severity, theme).pixmap(QSize(1, 1) * zoomed(this, 16), devicePixelRatio()));
    }

    const bool hasMistakes = summary_.mistakes() > 0;
    ui_->progressRow->setVisible(!isFinal_);
    ui_->focus->setVisible(isFinal_);
    ui_->lesson->setVisible(isFinal_ && summary_.focus);
    ui_->learn->setVisible(!isFinal_ || hasMistakes);
    ui_->learn->setEnabled(isFinal_);
    if (summary_.focus) {
        ui_->focus->setText(QStringLiteral("<a href='lesson' style='color: %1; text-decoration: none'>%2</a>")
                                .arg(theme.text.name(), CoachTexts::focus(*summary_.focus).toHtmlEscaped()));
    } else {
        ui_->focus->setText(summary_.moves > 0 ? tr("The coach found nothing to correct.")
                                               : tr("This game has no moves to judge."));
    }
}

} // namespace fangkuai

#include "moc_VerdictPanel.cpp"
