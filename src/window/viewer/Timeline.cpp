#include "window/viewer/Timeline.h"

#include "window/board/Boxes.h"
#include "window/kit/Zoom.h"
#include "window/text/CoachTexts.h"
#include "window/text/Numbers.h"
#include "window/viewer/SeverityMark.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace fangkuai {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setSingleStep(1'000);
    setPageStep(10'000);
}

void Timeline::setTheme(const Theme& theme)
{
    theme_ = theme;
    update();
}

void Timeline::setReview(const coach::Review& review)
{
    moments_ = review.moments;
    marks_.clear();
    for (const coach::Mistake& mistake : review.mistakes) {
        if (mistake.pieceNumber > std::ssize(moments_))
            continue;
        // The mark stands where the piece appeared, since choosing the mistake seeks there.
        const int outlookBefore = moments_[std::max(0, mistake.pieceNumber - 2)].outlook;
        marks_.push_back({mistake.pieceNumber, mistake.severity(), mistake.reason, mistake.isSlip, mistake.appearedAt,
                          outlookBefore});
    }
    std::ranges::stable_sort(marks_, {}, &Mark::severity);
    updateGeometry();
    update();
}

void Timeline::setTempo(const coach::Tempo& tempo)
{
    tempo_ = tempo;
    updateGeometry();
    update();
}

void Timeline::setStretch(const std::optional<Stretch>& stretch)
{
    stretch_ = stretch;
    update();
}

/// The handles stand outside the stretch, so that neither covers the other however short it is.
std::array<QRectF, 2> Timeline::handles() const
{
    if (!stretch_)
        return {};
    const QSizeF size(knobRadius(), 2 * knobRadius() + 6);
    const qreal top = track().center().y() - size.height() / 2;
    return {QRectF({xOf(stretch_->start()) - size.width(), top}, size), QRectF({xOf(stretch_->end()), top}, size)};
}

std::optional<QPointF> Timeline::markOf(int pieceNumber) const
{
    const auto mark = std::ranges::find(marks_, pieceNumber, &Mark::pieceNumber);
    return mark != marks_.end() ? std::optional(pointOf(*mark)) : std::nullopt;
}

QString Timeline::tipAt(QPointF place) const
{
    if (const Mark* mark = markAt(place)) {
        return tr("Piece %1: %2").arg(numberText(mark->pieceNumber), CoachTexts::name(mark->reason, mark->isSlip))
            + '\n' + CoachTexts::severity(mark->severity);
    }
    const Millis time = timeAt(place.x());
    QStringList lines;
    if (const auto span = std::ranges::lower_bound(tempo_.spans, time, {}, &coach::Tempo::Span::end);
        span != tempo_.spans.end()) {
        lines.append(tr("Piece %1 took %2 s").arg(numberText(span->number), secondsText(span->time())));
    }
    if (const auto moment = std::ranges::lower_bound(moments_, time, {}, &coach::Review::Moment::at);
        moment != moments_.end()) {
        lines.append(tr("Outlook: %1 of 100").arg(numberText(moment->outlook)));
    }
    return lines.join('\n');
}

QSize Timeline::sizeHint() const
{
    const int curve = moments_.empty() ? 0 : curveHeight() + qRound(markSize() / 2) - 4;
    return {200, qRound(2 * knobRadius()) + 8 + barsHeight() + curve};
}

qreal Timeline::knobRadius() const
{
    return zoomed(this, 8);
}

qreal Timeline::markSize() const
{
    return zoomed(this, isLow() ? 10 : 13);
}

int Timeline::curveHeight() const
{
    return zoomed(this, isLow() ? 18 : 36);
}

int Timeline::barsHeight() const
{
    return tempo_.spans.empty() ? 0 : zoomed(this, isLow() ? 14 : 26);
}

QRectF Timeline::track() const
{
    return {knobRadius(), height() - knobRadius() * 1.25 - 4, width() - 2 * knobRadius(), knobRadius() / 2};
}

qreal Timeline::xOf(Millis time) const
{
    return track().left() + track().width() * static_cast<qreal>(time.count()) / std::max(1, maximum());
}

Millis Timeline::timeOfPixel() const
{
    return Millis(maximum() / std::max(1, qRound(track().width())));
}

Millis Timeline::timeAt(qreal x) const
{
    return Millis(qRound(maximum() * std::clamp((x - track().left()) / track().width(), 0.0, 1.0)));
}

QPointF Timeline::pointOf(Millis time, int outlook) const
{
    return {xOf(time), track().top() - barsHeight() - outlook / 100.0 * curveHeight()};
}

const Timeline::Mark* Timeline::markAt(QPointF place) const
{
    const auto distanceOf = [&](const Mark& mark) { return QLineF(place, pointOf(mark)).length(); };
    const auto nearest = std::ranges::min_element(marks_, {}, distanceOf);
    return nearest != marks_.end() && distanceOf(*nearest) <= markSize() * 0.7 ? &*nearest : nullptr;
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto* help = static_cast<const QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintTempo(painter);
    painter.setRenderHint(QPainter::Antialiasing);

    const QColor accent = palette().color(QPalette::Highlight);
    const QPointF knob(xOf(Millis(value())), track().center().y());
    paintBox(painter, track(), mixed(palette().color(QPalette::Button), palette().color(QPalette::Text), 0.15),
             Qt::transparent, 2);
    if (stretch_)
        paintStretch(painter);
    else
        paintBox(painter, QRectF(track().topLeft(), QPointF(knob.x(), track().bottom())), accent, Qt::transparent, 2);
    paintOutlook(painter);
    // Among handles the knob is smaller, so that it hides neither.
    const qreal radius = knobRadius() * (stretch_ ? 0.65 : 1);
    paintBox(painter, squareAround(knob, radius), accent, hasFocus() ? palette().color(QPalette::Text) : accent, radius,
             2);
}

void Timeline::paintStretch(QPainter& painter) const
{
    const QColor ink = palette().color(QPalette::Text);
    const auto [start, end] = handles();
    paintBox(painter, start | end, withAlpha(palette().color(QPalette::Highlight), 0.25), ink, 3);
    for (const QRectF& handle : {start, end})
        paintBox(painter, handle, ink, Qt::transparent, 3);
}

void Timeline::paintOutlook(QPainter& painter) const
{
    if (moments_.empty())
        return;
    const qreal floor = track().top() - barsHeight();
    QPolygonF curve{pointOf(Millis::zero(), moments_.front().outlook)};
    // The curve has at most one point for each pixel, however long the game is.
    const Millis step = timeOfPixel();
    for (Millis last{}; const coach::Review::Moment& moment : moments_) {
        if (moment.at > last + step) {
            curve.append(pointOf(moment.at, moment.outlook));
            last = moment.at;
        }
    }

    const QColor ink = palette().color(QPalette::PlaceholderText);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(ink, 0.2));
    painter.drawPolygon(curve + QPolygonF{{curve.back().x(), floor}, {track().left(), floor}});
    painter.setPen(QPen(ink, 1));
    painter.drawPolyline(curve);

    const qreal now = xOf(Millis(value()));
    painter.setPen(QPen(palette().highlight(), 1));
    painter.drawLine(QPointF(now, floor - curveHeight()), QPointF(now, track().top()));
    for (const Mark& mark : marks_)
        paintSeverity(painter, squareAround(pointOf(mark), markSize() / 2), mark.severity, theme_);
}

/// Paints a bar for each piece, as high as its time. If several share a pixel, the slowest is shown.
void Timeline::paintTempo(QPainter& painter) const
{
    if (tempo_.spans.empty())
        return;
    // One long pause must not flatten all the rest.
    const auto highest = static_cast<qreal>(std::max(Millis(1), 4 * tempo_.usual).count());
    const Millis hesitation = tempo_.hesitations.empty() ? Millis::max() : tempo_.hesitations.back().time();
    const int floor = qRound(track().top()) - 1;
    int left = qRound(track().left());
    Millis slowest{};
    const Millis step = timeOfPixel();
    for (Millis last{}; const coach::Tempo::Span& span : tempo_.spans) {
        slowest = std::max(slowest, span.time());
        if (span.end <= last + step)
            continue;
        last = span.end;
        const int right = qRound(xOf(span.end));
        const qreal share = std::min(1.0, static_cast<qreal>(slowest.count()) / highest);
        const int height = std::max(1, qRound(share * (barsHeight() - 3)));
        painter.fillRect(left, floor - height, right - left - (right - left > 2 ? 1 : 0), height,
                         slowest >= hesitation ? theme_.bad : withAlpha(theme_.dimText, 0.5));
        left = right;
        slowest = {};
    }
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    const Mark* mark = event->button() == Qt::LeftButton ? markAt(event->position()) : nullptr;
    const auto [start, end] = handles();
    const auto isOn = [event](const QRectF& handle) {
        return !handle.isEmpty() && (handle + QMarginsF(2, 2, 2, 2)).contains(event->position());
    };
    const qreal x = event->position().x();
    if (isOn(start) || isOn(end)) {
        drag_ = x < (start | end).center().x() ? Drag::Start : Drag::End;
        grip_ = x - (drag_ == Drag::Start ? start.right() : end.left());
    } else if (mark != nullptr) {
        drag_ = Drag::Nothing;
        emit mistakeClicked(mark->pieceNumber);
    } else {
        drag_ = Drag::Knob;
        grip_ = 0;
    }
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (drag_ == Drag::Nothing || !event->buttons().testFlag(Qt::LeftButton))
        return;
    setValue(static_cast<int>(timeAt(event->position().x() - grip_).count()));
    if (drag_ == Drag::Start)
        emit startDragged();
    else if (drag_ == Drag::End)
        emit endDragged();
}

} // namespace fangkuai

#include "moc_Timeline.cpp"
