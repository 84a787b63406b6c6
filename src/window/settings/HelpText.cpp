#include "window/settings/HelpText.h"

#include "game/core/Notation.h"
#include "platform/input/KeyLabels.h"
#include "window/board/Typeface.h"
#include "window/kit/Snapshot.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"
#include "window/text/ResultTexts.h"

#include <QTextDocument>
#include <QUrl>

namespace fangkuai {
namespace {

QString element(const char* tag, const QString& text)
{
    return QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString tableOf(const QList<QStringList>& rows)
{
    QString html = QStringLiteral("<table width='98%' cellpadding='4' cellspacing='0' style='margin-bottom: 8px'>");
    for (const QStringList& row : rows) {
        html += (&row - rows.data()) % 2 == 1 ? "<tr class='banded'>" : "<tr>";
        html += "<td style='white-space: nowrap; padding-right: 16px'>" + element("b", row.front()) + "</td>";
        for (const QString& cell : row.sliced(1))
            html += "<td style='padding-right: 16px'>" + cell.toHtmlEscaped() + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

/// Returns the points for \a clear at the level with which the \a rules begin.
QString pointsAtFirst(const Rules& rules, const Clear& clear)
{
    const int level = rules.levelling.first;
    return numberText(rules.scoring.points({.clear = clear, .levelBefore = level, .levelAfter = level}));
}

Scene illustrationOf(const char* board)
{
    const QStringList rows = QString::fromLatin1(board).split(' ');
    Scene scene;
    scene.shape.rows = scene.shape.playRows = static_cast<int>(rows.size());
    for (int y = 0; y < scene.shape.rows; ++y) {
        const QString& row = rows[scene.shape.rows - 1 - y];
        const bool isFull = !row.contains('.') && row.isUpper();
        for (int x = 0; x < Board::width; ++x) {
            Tile tile = Tile::ofLetter(row[x]);
            if (isFull)
                tile.look = Tile::Look::Lit;
            scene.put({x, y}, tile);
        }
    }
    return scene;
}

} // namespace

HelpText::HelpText(QTextDocument& document, const Theme& theme, qreal zoom, qreal pixelRatio)
    : document_(document), theme_(theme), zoom_(zoom), pixelRatio_(pixelRatio)
{
}

void HelpText::write(const Bindings& bindings)
{
    const QString html = basics() + element("h3", tr("Keys")) + keyTable(bindings)
        + element("p", tr("Esc pauses, too. The last two columns are for two players. Change any key in Settings."))
        + element("h3", tr("Scoring")) + scoring() + element("h3", tr("Medals")) + medals() + element("h3", tr("Games"))
        + gameList() + element("h3", GameTexts::name(GameKind::Journey))
        + element("p",
                  tr("Each stage has one goal and up to three stars, which open new places and new blocks. You can "
                     "also point and click to place a piece, and turn it with the right button. When two play "
                     "together, the lines of one save the other."))
        + element("h3", tr("Playing a friend")) + matches() + element("h3", tr("Words that players use")) + termList()
        + element("h3", tr("Getting better"))
        + element("p",
                  tr("After a game, ask the coach: it shows your biggest mistakes, and lets you try again from "
                     "each. You can quit at any time, and continue later from the home page."))
        + element("p",
                  tr("If you play online, drop a replay that you saved from TETR.IO on this window, and the coach "
                     "reviews it too."));
    document_.setDefaultStyleSheet(
        QStringLiteral("h3 { font-family: '%1'; font-size: x-large; color: %2 }"
                       "td { vertical-align: middle } tr.banded { background-color: %3 }")
            .arg(loadBrushTypeface().value(0), theme_.accent.name(), mixed(theme_.card, theme_.control, 0.4).name()));
    document_.setHtml(html);
}

QString HelpText::basics()
{
    return illustrated({
        {"....LLL... ....L..... .......... .......... ....lllTOO JJSSlZZTOO", tr("1. Move and turn"),
         tr("The outline shows where the piece will land.")},
        {".......... .......... .......... .......... ....LLLTOO JJSSLZZTOO", tr("2. Fill a row"),
         tr("A row with no gap disappears and scores.")},
        {"...TTTO... ..SSTOO... .SSJJJ.L.. .ZZ.IJLL.. ..ZZI.OO.. JJJ.I.OO.L", tr("3. Keep it low"),
         tr("The game ends when the pile reaches the top.")},
    });
}

QString HelpText::scoring()
{
    QStringList sizes{tr("Rows at once")};
    QStringList steady{tr("Classic and Basic")};
    QStringList console{GameTexts::name(GameKind::Console)};
    QStringList plain{tr("Modern games")};
    QStringList spun{tr("With a T-Spin")};
    for (int rows = 1; rows <= 4; ++rows) {
        sizes.append(numberText(rows));
        steady.append(pointsAtFirst(classicRules(), {.rows = rows}));
        console.append(pointsAtFirst(consoleRules(), {.rows = rows}));
        plain.append(pointsAtFirst(modernRules(), {.rows = rows}));
        spun.append(rows < 4 ? pointsAtFirst(modernRules(), {.rows = rows, .spin = Spin::Full}) : QString());
    }
    return tableOf({sizes, steady, console, plain, spun})
        + element("p",
                  tr("Outside Classic and Basic the points grow with your level, and speeding a piece down earns a "
                     "few more. Master counts in a way of its own, but also pays best for many rows at once. "
                     "Three ways to score more in the modern games:"))
        + illustrated({
            {".........I .........I JJJLLOOSSi ZZJLTOOSSi OZZLTTJJJi OOLLTSSZJi", PlayTexts::clear(4, Spin::None),
             tr("Keep one column free for the long piece.")},
            {".......... .......... .......... LL.....OO. LJtttSSOOI LJJtSSZZZI", tr("T-Spin"),
             tr("Turn a T into a slot that it could not fall into.")},
            {"....OO.... ....OO.... JJJL..SSII ZZJL..TSSI OZZLooTTJI OOLLooTJJI", tr("Clears in a row"),
             tr("Clear with piece after piece: each earns %1 more.").arg(pointsAtFirst(modernRules(), {.combo = 1}))},
        });
}

QString HelpText::medals()
{
    QString html = QStringLiteral("<table cellpadding='3' cellspacing='0'><tr><td></td>");
    for (const Medal medal : allMedals) {
        html += "<td style='padding-right: 10px'>"
            + imageTag(medalPicture(medal, qRound(26 * zoom_), pixelRatio_).toImage()) + ' '
            + element("b", ResultTexts::medal(medal)) + "</td>";
    }
    for (const Table table : Table::all()) {
        // The levels of Versus share their medals.
        const bool isDuel = table.ranking() == Ranking::Wins;
        if (isDuel && table.variant != infoOf(table.kind).variants.front().number)
            continue;
        html += "</tr><tr><td style='padding-right: 16px'>"
            + element("b", isDuel ? GameTexts::name(table.kind) : GameTexts::name(table)) + "</td>";
        for (const MedalMark mark : medalMarks(table))
            html += "<td style='padding-right: 10px'>" + ResultTexts::requirement(table, mark.figure).toHtmlEscaped()
                + "</td>";
    }
    return html + "</tr></table>";
}

QString HelpText::illustrated(const QList<Illustration>& illustrations)
{
    QString html = QStringLiteral("<table width='100%' cellpadding='6' cellspacing='0'><tr>");
    for (const Illustration& each : illustrations) {
        html += "<td width='33%' align='center'>"
            + imageTag(fieldPicture(illustrationOf(each.board), qRound(16 * zoom_ * pixelRatio_), theme_))
            + "<p style='margin-top: 6px'>" + element("b", each.title) + "<br>" + each.words.toHtmlEscaped()
            + "</p></td>";
    }
    return html + "</tr></table>";
}

QString HelpText::imageTag(const QImage& image)
{
    const QString name = QStringLiteral("picture-%1").arg(++images_);
    document_.addResource(QTextDocument::ImageResource, QUrl(name), image);
    const QSize size = image.size() / pixelRatio_;
    return QStringLiteral("<img src='%1' width='%2' height='%3' style='vertical-align: middle'>")
        .arg(name)
        .arg(size.width())
        .arg(size.height());
}

QString HelpText::keyTable(const Bindings& bindings)
{
    const KeyLabels labels;
    QList<QStringList> rows{{QString()}};
    for (const Scheme scheme : allSchemes)
        rows.front().append(PlayTexts::scheme(scheme));
    for (const Control control : controlsOf(Scheme::Keyboard)) {
        QStringList& row = rows.emplace_back(PlayTexts::controlInFull(control));
        for (const Scheme scheme : allSchemes)
            row.append(labels.of(bindings.keys({scheme, control})).join(QString(2, QChar::Nbsp)));
    }
    return tableOf(rows);
}

QString HelpText::gameList()
{
    QList<QStringList> rows;
    for (const GameInfo& info : presetGames())
        rows.append({GameTexts::name(info.kind), GameFace::of(info.kind).description});
    return tableOf(rows)
        + element("p",
                  tr("In Classic and Basic, pieces turn one way only and cannot be put aside. In the modern games, "
                     "which are all but those two, Console and Master, you see five pieces ahead, and a piece that "
                     "has landed can still be moved for a moment."))
        + element("p",
                  tr("In Console a piece stays where it lands, and slides slowly. Keep left or right pressed while "
                     "you wait for the next piece, and it slides at once."))
        + element("p",
                  tr("In Master every piece and every row raises the level, but only a clear takes you into the next "
                     "hundred. From level 500 pieces land at once: keep the middle high, so that they can slide down "
                     "to the sides, and keep a turn key pressed to have a piece appear turned. Your score earns "
                     "grades from 9 to 1, then S1 to S9. The top grade, GM, needs speed too."));
}

QString HelpText::matches()
{
    return element(
               "p",
               tr("Clearing two or more rows at once sends grey rows to the other board. They wait in the meter "
                  "beside it, where clears cancel them. The solid ones rise with the next piece that clears nothing. "
                  "If one of you always wins, slide the handicap toward the other."))
        + element("p",
                  tr("On two computers, both choose Match on the home page, and then Network. One hosts, the other "
                     "chooses that "
                     "match from the list or types its address, and the host presses Enter."));
}

QString HelpText::termList()
{
    return tableOf({
        {PlayTexts::controlInFull(Control::Down), tr("The piece falls faster while you hold the key.")},
        {PlayTexts::controlInFull(Control::Drop), tr("The piece goes straight to the bottom and stays there.")},
        {PlayTexts::control(Control::Hold), tr("Puts the piece aside for later, once for each piece.")},
        {tr("Back-to-back (B2B)"),
         tr("Quads or T-Spins with no plain clear between them. They score half as much again.")},
        {tr("In a row (combo)"), tr("Clearing rows with one piece after another.")},
        {PlayTexts::perfectClear(), tr("A clear that leaves the board empty, for a large bonus.")},
        {tr("Fewest keys (finesse)"), tr("Placing a piece with no more key presses than it needs.")},
        {tr("Attack"), tr("The grey rows (garbage) that your clears push onto an opponent's board.")},
        {tr("Board code (fumen)"), tr("A position as a line of text, which Practice can copy and paste.")},
    });
}

} // namespace fangkuai
