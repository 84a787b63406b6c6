#include "bench/tour/Controls.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace fangkuai::bench {
namespace {

QString firstOf(const QStringList& names)
{
    static const QRegularExpression clutter(QStringLiteral(R"(fangkuai::|[\d&\n])"));
    const auto found = std::ranges::find_if_not(names, &QString::isEmpty);
    return found != names.end() ? QString(*found).remove(clutter).simplified() : QString();
}

/// The name begins with the nearest of our classes around the widget, since two panels may each have a "Play".
QString nameOf(const QWidget& widget)
{
    const QWidget* owner = widget.parentWidget();
    while (!owner->isWindow() && !QByteArray(owner->metaObject()->className()).startsWith("fangkuai"))
        owner = owner->parentWidget();
    return firstOf({owner->metaObject()->className()}) + ':'
        + firstOf({widget.objectName(), widget.property("text").toString(), widget.accessibleName(),
                   widget.metaObject()->className()});
}

QList<Control> entriesOf(const QList<QAction*>& actions, const QString& prefix)
{
    QList<Control> entries;
    for (QAction* action : actions) {
        const QString name = prefix + firstOf({action->text()});
        if (action->menu() != nullptr)
            entries += entriesOf(action->menu()->actions(), name + '/');
        else if (!action->isSeparator() && action->isVisible() && action->isEnabled())
            entries.append({name, [action] { action->trigger(); }});
    }
    return entries;
}

QList<Control> controlsOf(QFileDialog& dialog)
{
    static const QTemporaryDir folder;
    if (dialog.acceptMode() != QFileDialog::AcceptSave)
        return {};
    return {{"saving as " + dialog.defaultSuffix(), [&dialog] {
                 emit dialog.fileSelected(folder.filePath("saved." + dialog.defaultSuffix()));
                 dialog.close();
             }}};
}

} // namespace

QList<Control> controlsIn(QWidget& top)
{
    if (auto* dialog = qobject_cast<QFileDialog*>(&top))
        return controlsOf(*dialog);
    QList<Control> controls;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled())
            continue;
        const auto tap = [widget](Qt::Key key) { return [widget, key] { QTest::keyClick(widget, key); }; };
        if (const auto* push = qobject_cast<QPushButton*>(widget); push != nullptr && push->menu() != nullptr)
            controls += entriesOf(push->menu()->actions(), nameOf(*widget) + '/');
        else if (auto* button = qobject_cast<QAbstractButton*>(widget))
            controls.append({nameOf(*widget), [button] { button->click(); }});
        else if (qobject_cast<QComboBox*>(widget) != nullptr)
            controls.append({nameOf(*widget) + " Down", tap(Qt::Key_Down)});
        else if (widget->focusPolicy() != Qt::NoFocus)
            controls.append({nameOf(*widget) + " End", tap(Qt::Key_End)});
    }
    return controls;
}

QList<Control> menuEntriesOf(const QWidget& window)
{
    QList<Control> entries = entriesOf(window.findChild<QMenuBar*>()->actions(), {});
    entries.removeIf([](const Control& entry) { return entry.name.endsWith("/Quit"); });
    return entries;
}

} // namespace fangkuai::bench
