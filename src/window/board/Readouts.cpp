#include "window/board/Readouts.h"

#include "game/core/Notation.h"

namespace fangkuai {
namespace {

QString spoken(const QString& label, const QStringList& values)
{
    return (label + ' ' + values.join(QStringLiteral(", "))).trimmed();
}

QList<Readout> panelReadouts(const Scene& scene, const BoardLayout& layout)
{
    QList<Readout> readouts{{spoken(scene.title, {scene.subtitle}), layout.title}};
    for (qsizetype i = 0; i < scene.figures.size(); ++i) {
        const Figure& figure = scene.figures[i];
        readouts.append({spoken(figure.label, {figure.value}), layout.figureRect(i, scene.figures.size())});
    }
    if (scene.shape.hasHold)
        readouts.append(
            {spoken(scene.holdLabel, {scene.held ? QString(letterOf(scene.held->type)) : QString()}), layout.hold});
    if (scene.shape.previewSlots > 0) {
        QStringList pieces;
        for (const Preview& preview : scene.previews)
            pieces.append(QString(letterOf(preview.type)));
        readouts.append({spoken(scene.nextLabel, pieces), layout.next});
    }
    for (const LegendRow& row : scene.shape.hasLegend ? scene.legend : QList<LegendRow>())
        readouts.append({spoken(row.meaning, row.keys), layout.legend});
    for (const Figure& section : scene.shape.hasSections ? scene.sections : QList<Figure>())
        readouts.append({spoken(scene.sectionsLabel, {section.label, section.value}), layout.sections});
    for (qsizetype i = 0; i < std::min(scene.streaks.size(), BoardLayout::mostStreaks); ++i)
        readouts.append({scene.streaks[i], layout.streakRect(i)});
    return readouts;
}

} // namespace

QList<Readout> readoutsOf(const Scene& scene, const BoardLayout& layout)
{
    QList<Readout> readouts = scene.shape.hasPanels ? panelReadouts(scene, layout) : QList<Readout>();
    readouts.append({scene.caption, layout.field});
    readouts.append({scene.banner, layout.field});
    readouts.removeIf([](const Readout& readout) { return readout.words.isEmpty(); });
    return readouts;
}

QList<int> changedReadouts(const QList<Readout>& before, const QList<Readout>& now)
{
    QList<int> places;
    for (int i = 0; i < now.size(); ++i) {
        if (now[i].words != before.value(i).words)
            places.append(i);
    }
    return places;
}

} // namespace fangkuai
