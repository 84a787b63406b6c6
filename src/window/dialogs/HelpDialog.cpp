#include "window/dialogs/HelpDialog.h"

#include "devices/KeyLabels.h"
#include "ui_HelpDialog.h"
#include "wording/GameTexts.h"
#include "wording/PlayTexts.h"

#include <QMessageBox>

namespace fangkuai {
namespace {

QString element(const char* tag, const QString& text)
{
    return QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString tableOf(const QList<QStringList>& rows)
{
    QString html = QStringLiteral("<table cellpadding='3' cellspacing='0' style='margin-bottom: 8px'>");
    for (const QStringList& row : rows) {
        html += "<tr><td style='white-space: nowrap; padding-right: 16px'>" + element("b", row.front()) + "</td>";
        for (const QString& cell : row.sliced(1))
            html += "<td style='padding-right: 32px'>" + cell.toHtmlEscaped() + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

HelpDialog::HelpDialog(const Bindings& bindings, QWidget* parent) : QDialog(parent)
{
    Ui::HelpDialog ui;
    ui.setupUi(this);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    ui.text->document()->setDocumentMargin(16);
    ui.text->setHtml(
        element("p",
                tr("Move and turn the falling pieces so that they fill whole rows. A full row disappears. The game "
                   "ends when the stack reaches the top."))
        + element("h3", tr("Keys")) + keyTable(bindings)
        + element("p",
                  tr("Esc pauses, too. The last two columns are for Versus between two people. Change any key in "
                     "Settings."))
        + element("h3", tr("Games")) + gameList() + element("h3", tr("Terms")) + termList()
        + element("h3", tr("Getting better"))
        + element("p",
                  tr("After a game, choose Review: the coach shows your costliest moves, and lets you try again from "
                     "each. You can quit at any time, and continue later from the start page.")));
}

QString HelpDialog::keyTable(const Bindings& bindings)
{
    const KeyLabels labels;
    QList<QStringList> rows{{QString()}};
    for (const Scheme scheme : allSchemes)
        rows.front().append(PlayTexts::scheme(scheme));
    for (const Control control : controlsOf(Scheme::Keyboard)) {
        QStringList& row = rows.emplace_back(PlayTexts::control(control));
        for (const Scheme scheme : allSchemes)
            row.append(labels.of(bindings.keys({scheme, control})).join(QString(2, QChar::Nbsp)));
    }
    return tableOf(rows);
}

QString HelpDialog::gameList()
{
    QList<QStringList> rows;
    for (const GameInfo& info : allGames())
        rows.append({GameTexts::name(info.kind), GameTexts::description(info.kind)});
    return tableOf(rows)
        + element("p",
                  tr("Classic and Basic keep the rules of two well-known tutorial games: pieces turn one way only, and "
                     "there is no hold. All the others have modern rules."));
}

QString HelpDialog::termList()
{
    return tableOf({
        {PlayTexts::control(Control::Down), tr("The piece falls faster while you hold the key.")},
        {PlayTexts::control(Control::Drop), tr("The piece lands and locks at once.")},
        {PlayTexts::control(Control::Hold), tr("Puts the piece aside for later, once for each piece.")},
        {tr("T-Spin"), tr("A T that is turned into a tight slot. It scores far more than a plain clear.")},
        {tr("B2B"), tr("Back-to-back: quads and T-spin clears with no plain clear between them.")},
        {tr("Combo"), tr("Clearing rows with one piece after another.")},
        {tr("Finesse"), tr("Placing a piece with the fewest key presses.")},
        {tr("Attack"), tr("The rows of garbage that your clears send to an opponent.")},
    });
}

QDialog* HelpDialog::newAboutBox(QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Fangkuai"), {}, QMessageBox::Close, parent);
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText(element("h2", GameTexts::programName() + ' ' + QApplication::applicationVersion())
                 + element("p", tr("A falling-block game with classic and modern rules, replays and a coach."))
                 + element("p",
                           tr("Free software under the MIT licence. It uses Qt %1 under the LGPL, version 3, and SDL "
                              "under the zlib licence.")
                               .arg(qVersion())));
    return box;
}

} // namespace fangkuai
