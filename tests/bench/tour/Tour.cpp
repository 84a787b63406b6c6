#include "bench/tour/Tour.h"

#include <QApplication>
#include <QClipboard>

namespace fangkuai::bench {
namespace {

constexpr QSize fullHd(1920, 1080);
constexpr qsizetype longestPath = 3;

} // namespace

Tour::Tour(Age age, int scale) : inputs_(scale)
{
    if (age == Age::Old)
        oldHome_.emplace(scale, test::contentsOf(inputs_.replayFile));
}

void Tour::renewHome() const
{
    const Paths& paths = driver_.home.paths;
    for (const QString& folder : {paths.configFolder, paths.dataFolder})
        QDir(folder).removeRecursively();
    if (oldHome_)
        oldHome_->copyTo(paths);
}

Tour::Costs Tour::launch()
{
    Cost cost;
    driver_.relaunch([&] {
        renewHome();
        std::optional<Services> services;
        std::optional<MainWindow> window;
        cost = costOf([&] {
            window.emplace(services.emplace(driver_.home.paths, driver_.clock));
            window->show();
            window->navigator().go(Screen::Home);
            services->context().backgroundReview.start();
            services->context().pastFeats.start();
        });
    });
    return {{"launch", cost}};
}

QList<Control> Tour::controls(const Start& start) const
{
    const bool hasMenus = start.triesMenus && !driver_.showsDialog();
    return controlsIn(driver_.top()) + (hasMenus ? menuEntriesOf(driver_.window()) : QList<Control>());
}

std::optional<Cost> Tour::follow(const Start& start, const Path& path)
{
    driver_.relaunch([this] { renewHome(); });
    QApplication::clipboard()->setText(inputs_.fumen);
    if (start.prepare)
        costOf([&] { start.prepare(driver_, inputs_); });
    costOf([this] { driver_.resize(fullHd); });
    Cost cost = costOf([&] { start.open(driver_, inputs_); });
    for (const QString& name : path) {
        const QList<Control> present = controls(start);
        const auto control = std::ranges::find(present, name, &Control::name);
        if (control == present.end())
            return std::nullopt;
        cost = costOf(control->use);
    }
    return cost;
}

Tour::Costs Tour::explore(const Start& start)
{
    Costs costs;
    QSet<QString> found;
    const QMetaObject* firstPage = nullptr;
    for (QList<Path> waiting{{}}; !waiting.isEmpty();) {
        const Path path = waiting.takeFirst();
        const std::optional<Cost> cost = follow(start, path);
        if (!cost)
            continue;
        costs[(Path{start.name} + path).join(" > ")] = *cost;

        // Any other page has a start of its own, and in another language every control would seem new.
        const QMetaObject* page = driver_.window().navigator().currentPage()->metaObject();
        firstPage = path.isEmpty() ? page : firstPage;
        if (page != firstPage || path.size() == longestPath || QLocale().language() == QLocale::Chinese)
            continue;
        for (const Control& control : controls(start)) {
            if (!found.contains(control.name))
                waiting.append(path + Path{*found.insert(control.name)});
        }
    }
    return costs;
}

} // namespace fangkuai::bench
