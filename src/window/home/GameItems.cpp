#include "window/home/GameItems.h"

#include "data/profile/HighScores.h"
#include "data/storage/Preferences.h"
#include "window/home/IntervalBox.h"
#include "window/kit/OptionBox.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/PlayTexts.h"
#include "window/text/ResultTexts.h"

namespace fangkuai {
namespace {

constexpr auto watchPicture = ".I... .II.. .III. .II.. .I...";

/// Returns the variants in the order of the high score tables.
std::vector<int> rankedVariantsOf(GameKind kind)
{
    std::vector<int> variants;
    for (const Table table : Table::all()) {
        if (table.kind == kind)
            variants.push_back(table.variant);
    }
    return variants;
}

int intervalIn(const Options& options, GameKind kind)
{
    return static_cast<int>(options.games[kind].interval.value_or(Millis()).count());
}

} // namespace

Table GameItem::tableIn(const Options& options) const
{
    const GameKind kind = game.value_or(options.watchedGame);
    return {kind, options.games[kind].variant};
}

QList<GameItem> GameItems::all()
{
    QList<GameItem> items;
    for (const GameInfo& info : presetGames())
        items.append({info.kind});
    // The games that are played alone for a record come first, and fill whole rows.
    std::ranges::stable_partition(items, [](const GameItem& item) {
        return !infoOf(*item.game).hasTwoSeats() && !infoOf(*item.game).allowsEdits;
    });
    return items << GameItem() << GameItem{GameKind::Custom};
}

GameCard::Content GameItems::contentOf(const GameItem& item, const Options& options, const HighScores& bests,
                                       const Match* unfinished)
{
    if (!item.game)
        return {watchPicture, tr("Watch"), tr("See how the computer plays it.")};

    const Table table = item.tableIn(options);
    const GameFace face = GameFace::of(table.kind);
    GameCard::Content content{face.picture, face.name, face.description};
    content.isPinned = options.pinnedGame == item.game;
    if (medalMarks(table).isEmpty())
        return content;

    content.hasRecord = bests.best(table).has_value();
    content.medal = bestMedal(bests, table);
    content.isUnfinished = unfinished != nullptr;
    content.isRanked = infoOf(table.kind).hasTwoSeats() ? options.terms[indexOf(Opponent::Computer)] == MatchTerms()
                                                        : options.setupFor(table.kind).isRanked();
    if (unfinished != nullptr)
        content.result = tr("Unfinished · %1").arg(GameTexts::standing(*unfinished));
    else if (!content.isRanked)
        content.result = GameTexts::unranked();
    else if (const std::optional<Target> next = Target::after(table, bests); next && !content.hasRecord)
        content.result = ResultTexts::target(table, *next);
    else
        content.result = GameTexts::best(bests, table);
    return content;
}

void GameItems::addOptions(GameCard& card, const GameItem& item, Preferences& preferences)
{
    const auto add = [&](OptionBox::Binding binding) {
        card.addOption(new OptionBox(preferences, std::move(binding), &card));
    };
    if (!item.game) {
        add({[] { return tr("Game to watch"); }, OptionBox::valuesIn({0, static_cast<int>(presetGames().size()) - 1}),
             [](int index) { return GameTexts::name(presetGames()[index].kind); },
             [](const Options& options) { return static_cast<int>(indexOf(options.watchedGame)); },
             [](Options& options, int index) { options.watchedGame = presetGames()[index].kind; }});
        return;
    }
    const GameKind kind = *item.game;
    const GameInfo& info = infoOf(kind);
    if (info.allowsEdits || kind == GameKind::Custom)
        return;

    const auto addChoice = [&](QString (*name)(), std::vector<int> values, std::function<QString(int)> textOf,
                               int Options::GameChoice::* field) {
        add({name, std::move(values), std::move(textOf),
             [=](const Options& options) { return options.games[kind].*field; },
             [=](Options& options, int value) { options.games[kind].*field = value; }});
    };
    const std::vector<int> variants = rankedVariantsOf(kind);
    if (variants.size() > 1) {
        addChoice(
            info.hasTwoSeats() ? +[] { return tr("Opponent"); } : +[] { return tr("Goal"); }, variants,
            [kind](int variant) { return GameTexts::variant({kind, variant}); }, &Options::GameChoice::variant);
    }
    if (info.levels.least < info.levels.most)
        addChoice([] { return tr("Starting level"); },
                  OptionBox::valuesIn(info.levels, info.rules->levelling.levelsPerStage), PlayTexts::level,
                  &Options::GameChoice::level);
    if (info.adjustableInterval)
        addSpeed(card, kind, preferences);
}

/// Adds a list of three named speeds, and a box for the exact interval.
void GameItems::addSpeed(GameCard& card, GameKind kind, Preferences& preferences)
{
    const int normal = intervalIn(Options(), kind);
    const auto wordFor = [normal](int interval) {
        return interval == normal ? tr("Normal") : (interval > normal ? tr("Slow") : tr("Fast"));
    };
    const auto read = [kind](const Options& options) { return intervalIn(options, kind); };
    const auto write = [kind](Options& options, int interval) { options.games[kind].interval = Millis(interval); };
    card.addOption(new OptionBox(
        preferences, {[] { return tr("Speed"); }, {normal * 3 / 2, normal, normal / 2}, wordFor, read, write}, &card));
    card.addOption(new IntervalBox(preferences, kind, &card));
}

} // namespace fangkuai
