#include "window/home/HomeItems.h"

#include "data/profile/HighScores.h"
#include "data/profile/LearningProgress.h"
#include "data/storage/Preferences.h"
#include "window/home/IntervalBox.h"
#include "window/kit/OptionBox.h"
#include "window/text/GameFace.h"
#include "window/text/GameTexts.h"
#include "window/text/LearnTexts.h"
#include "window/text/Numbers.h"
#include "window/text/PlayTexts.h"
#include "window/text/ResultTexts.h"

namespace fangkuai {
namespace {

constexpr auto friendsPicture = "OO.TT OO.TT ..... LL.II LL.II";
constexpr auto networkPicture = "JJ... JJ... ..O.. ...SS ...SS";
constexpr auto lessonsPicture = "..O.. OOOOO .OOO. .OOO. O...O";
constexpr auto puzzlesPicture = ".TTT. T...T ...T. ..... ..O..";
constexpr auto todayPicture = "Z.Z.Z .LLL. ZLLLZ .LLL. Z.Z.Z";
constexpr auto duePicture = "..... ....S ...S. S.S.. .S...";
constexpr auto openersPicture = "..... I.... IS... ISS.Z IJSZZ";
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

Table HomeItem::tableIn(const Options& options) const
{
    const GameKind game = activity == Activity::Watch ? options.watchedGame : kind;
    return {game, options.games[game].variant};
}

QList<HomeItem> HomeItems::all()
{
    using enum HomeItem::Section;
    using enum HomeItem::Activity;
    QList<HomeItem> items;
    for (const LearnTab tab : {LearnTab::Lessons, LearnTab::Puzzles, LearnTab::Today, LearnTab::Openers})
        items.append({.section = Learn, .activity = Browse, .location = tab});
    for (const GameInfo& info : allGames()) {
        const bool isDuel = info.hasTwoSeats();
        items.append({isDuel ? Against : (info.allowsEdits ? Learn : Alone), Play, info.kind});
    }
    for (const Opponent opponent : {Opponent::Friend, Opponent::Remote})
        items.append({.section = Against, .activity = Browse, .location = opponent});
    items.append({Learn, Watch});
    std::ranges::stable_sort(items, {}, &HomeItem::section);
    return items;
}

GameCard::Content HomeItems::contentOf(const HomeItem& item, const Options& options, const HighScores& scores)
{
    const Table table = item.tableIn(options);
    if (item.activity == HomeItem::Activity::Watch)
        return {watchPicture, tr("Watch"), tr("See how the computer plays it.")};

    const bool isDuel = item.section == HomeItem::Section::Against;
    const GameFace face = GameFace::of(item.kind);
    GameCard::Content content{face.picture, isDuel ? tr("Computer") : face.name, face.description};
    if (medalMarks(table).isEmpty())
        return {face.picture, face.name, face.description, tr("Try anything")};
    content.hasRecord = scores.best(table).has_value();
    content.hasMedals = true;
    content.medal = bestMedal(scores, table);
    if (isDuel ? options.terms[indexOf(Opponent::Computer)] != MatchTerms() : !options.setupFor(item.kind).isRanked())
        content.result = GameTexts::unranked();
    else if (const std::optional<MedalMark> next = nextMark(table, content.medal); next && !content.hasRecord)
        content.result = ResultTexts::goal(table, *next);
    else
        content.result = GameTexts::best(scores, table);
    return content;
}

GameCard::Content HomeItems::contentOfLocation(Location location, const LearningProgress& learning,
                                               exercises::Day today)
{
    const int lessons = static_cast<int>(learning.stars.size());
    const int days = learning.daysInARow(today);
    if (location == Location(LearnTab::Lessons))
        return {lessonsPicture, tr("Lessons"), tr("Short lessons, from the first move to T-spins."),
                lessons > 0 ? tr("%n passed", nullptr, lessons) : tr("Step by step")};
    if (location == Location(LearnTab::Puzzles))
        return {puzzlesPicture, tr("Puzzles"), tr("They never run out, and they grow with you."),
                LearnTexts::rating(learning).value_or(tr("Without end"))};
    if (location == Location(LearnTab::Today))
        return {todayPicture, tr("Today"), tr("Five puzzles and one short race, the same for everyone today."),
                days > 1 ? tr("%n day(s) in a row", nullptr, days) : tr("New each day")};
    if (location == Location(Opponent::Friend))
        return {friendsPicture, GameTexts::variant({GameKind::Versus, Variant::twoPeople}),
                tr("Play a friend, side by side at one keyboard."), tr("At one computer")};
    if (location == Location(Opponent::Remote))
        return {networkPicture, tr("Network"), tr("Play a friend at another computer, with no account."),
                tr("Across the room")};
    return {openersPicture, tr("Openers"), tr("How strong players stack their first pieces."), tr("Strong starts")};
}

GameCard::Content HomeItems::contentOfFirstLesson()
{
    return {.picture = lessonsPicture, .name = tr("New here?"), .result = tr("Try the first lesson"), .invites = true};
}

GameCard::Content HomeItems::contentOfDue(int count)
{
    return {.picture = duePicture,
            .name = tr("Due today"),
            .result = tr("%n mistake(s) to try again", nullptr, count),
            .invites = true};
}

GameCard::Content HomeItems::contentToContinue(const Match& saved)
{
    const GameKind kind = saved.setup().kind;
    return {.picture = GameFace::of(kind).picture,
            .name = tr("Continue"),
            .result =
                QStringList{GameTexts::name(kind), GameTexts::standing(saved), timeText(saved.now())}.join(" · ")};
}

void HomeItems::addOptions(GameCard& card, const HomeItem& item, Preferences& preferences)
{
    const auto add = [&](OptionBox::Binding binding) {
        card.addOption(new OptionBox(preferences, std::move(binding), &card));
    };
    if (item.activity == HomeItem::Activity::Watch) {
        add({[] { return tr("Game to watch"); }, OptionBox::valuesIn({0, static_cast<int>(allGames().size()) - 1}),
             [](int index) { return GameTexts::name(allGames()[index].kind); },
             [](const Options& options) { return static_cast<int>(indexOf(options.watchedGame)); },
             [](Options& options, int index) { options.watchedGame = allGames()[index].kind; }});
    }
    const GameKind kind = item.kind;
    const GameInfo& info = infoOf(kind);
    if (!item.isPlayed() || info.allowsEdits)
        return;

    const auto addChoice = [&](QString (*name)(), std::vector<int> values, std::function<QString(int)> textOf,
                               int Options::GameChoice::* field) {
        add({name, std::move(values), std::move(textOf),
             [=](const Options& options) { return options.games[kind].*field; },
             [=](Options& options, int value) { options.games[kind].*field = value; }});
    };
    const std::vector<int> variants = rankedVariantsOf(kind);
    if (info.hasTwoSeats()) {
        addChoice([] { return tr("How strong the computer is"); }, variants, PlayTexts::level,
                  &Options::GameChoice::variant);
    } else if (variants.size() > 1) {
        addChoice([] { return tr("Goal"); }, variants,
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
void HomeItems::addSpeed(GameCard& card, GameKind kind, Preferences& preferences)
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
