#include "data/formats/Scenario.h"

#include "data/formats/JsonInput.h"
#include "data/formats/JsonValue.h"
#include "game/core/Match.h"
#include "game/core/Notation.h"

#include <QJsonArray>
#include <QJsonObject>

#include <limits>

namespace fangkuai {
namespace {

std::optional<Cells> cellsIn(const QJsonValue& value)
{
    constexpr Range<qint64> nearTheBoard{-Board::height, qint64{2} * Board::height};
    const QJsonArray pairs = value.toArray();
    Cells cells{};
    if (pairs.size() != std::ssize(cells))
        return std::nullopt;
    for (int i = 0; i < pairs.size(); ++i) {
        const QJsonArray pair = pairs[i].toArray();
        if (pair.size() != 2)
            return std::nullopt;
        const auto x = integerIn(pair[0], nearTheBoard);
        const auto y = integerIn(pair[1], nearTheBoard);
        if (!x || !y)
            return std::nullopt;
        cells[i] = {static_cast<int>(*x), static_cast<int>(*y)};
    }
    return cells;
}

/// Returns the time from \a now to the first whole millisecond by which \a count more frames have happened.
Millis timeForFrames(const FrameTiming& timing, Millis now, FrameNumber count)
{
    const FrameNumber last = std::min(timing.frameAt(now) + count, timing.frameAt(Match::longest) + 1);
    return std::max(std::chrono::ceil<Millis>(timing.timeOf(last)) - now, Millis::zero());
}

} // namespace

OrFailure<Scenario> Scenario::fromJson(const QByteArray& line)
{
    const auto object = JsonInput::objectIn(line,
                                            {"rules", "board", "queue", "seed", "piece", "level", "combo",
                                             "back-to-back", "das", "arr", "das-cut", "fall-before-sliding", "steps"});
    if (const auto* failure = std::get_if<Failure>(&object))
        return *failure;

    Scenario scenario;
    for (const auto read : {&Scenario::readRules, &Scenario::readNumbers, &Scenario::readBoard, &Scenario::readQueue,
                            &Scenario::readPiece, &Scenario::readSteps}) {
        if (const ErrorMessage error = (scenario.*read)(std::get<QJsonObject>(object)))
            return Failure{*error};
    }
    return scenario;
}

Scenario::ErrorMessage Scenario::readRules(const QJsonObject& object)
{
    const std::string name = object["rules"].toString().toStdString();
    rules_ = rulesNamed(name);
    if (rules_ != nullptr)
        return std::nullopt;
    QStringList names;
    for (const Rules* rules : allRules())
        names.append(toQString(rules->name));
    return tr("\"rules\" must be one of %1, not \"%2\"").arg(names.join(", "), excerpt(name));
}

Scenario::ErrorMessage Scenario::readNumbers(const QJsonObject& object)
{
    ErrorMessage error;
    const auto read = [&](const QString& key, Range<qint64> range, qint64 otherwise) {
        const auto number = integerIn(object[key], range);
        if (!number && !isAbsent(object[key]))
            error = tr("\"%1\" must be a whole number from %2 to %3").arg(key).arg(range.least).arg(range.most);
        return number.value_or(otherwise);
    };
    constexpr qint64 aMinute = 60'000;
    Handling& handling = options_.handling;
    options_.seed = read("seed", {0, std::numeric_limits<qint64>::max()}, 0);
    const Levelling& levelling = rules_->levelling;
    if (rules_->frames() != nullptr) {
        read("combo", {0, 0}, 0);
        read("back-to-back", {0, 0}, 0);
        options_.level =
            static_cast<int>(read("level", {levelling.starts.least, levelling.starts.most}, levelling.first));
        return error;
    }
    // Rules that have no levels ignore the level.
    options_.level = static_cast<int>(read("level", {1, 1000}, levelling.first));
    constexpr qint64 longestChain = 1000;
    Chain& chain = options_.momentum.chain;
    chain.clearsInARow = static_cast<int>(read("combo", {0, rules_->scoring.countsCombos ? longestChain : 0}, 0));
    chain.difficultInARow =
        static_cast<int>(read("back-to-back", {0, rules_->scoring.countsBackToBack ? longestChain : 0}, 0));
    handling.das = Millis(read("das", {1, aMinute}, handling.das.count()));
    handling.arr = Millis(read("arr", {0, aMinute}, handling.arr.count()));
    handling.dasCut = Millis(read("das-cut", {0, aMinute}, handling.dasCut.count()));
    const QJsonValue fallsFirst = object["fall-before-sliding"];
    handling.fallsBeforeSliding = fallsFirst.toBool();
    if (!isAbsent(fallsFirst) && !fallsFirst.isBool())
        return tr("\"%1\" must be true or false").arg("fall-before-sliding");
    return error;
}

OrFailure<Board> Scenario::boardIn(const QJsonObject& object, int mostRows)
{
    const QJsonValue value = object["board"];
    if (isAbsent(value))
        return Board();
    if (!value.isArray() || value.toArray().size() > mostRows)
        return Failure{tr("\"board\" must be a list of at most %1 rows").arg(mostRows)};

    std::vector<std::string> rows;
    for (const auto& row : value.toArray()) {
        // Players' solvers write an empty cell as an underscore.
        rows.push_back(row.toString().replace(u'_', u'.').toStdString());
        if (!boardOf(std::span(rows).last(1))) {
            return Failure{tr("row %1 of \"board\" must be ten of . _ X I O T S Z J L, not \"%2\"")
                               .arg(rows.size())
                               .arg(excerpt(row.toString().toStdString()))};
        }
    }
    return boardOf(rows).value_or(Board());
}

Scenario::ErrorMessage Scenario::readBoard(const QJsonObject& object)
{
    const auto board = boardIn(object, rules_->keptRows);
    if (const auto* failure = std::get_if<Failure>(&board))
        return failure->message;
    options_.board = std::get<Board>(board);
    if (rules_->frames() != nullptr && options_.board.fullRows().any())
        return tr("\"board\" may have no full row in %1").arg(toQString(rules_->name));
    return std::nullopt;
}

Scenario::ErrorMessage Scenario::readQueue(const QJsonObject& object)
{
    const QJsonValue value = object["queue"];
    if (!isAbsent(value) && !value.isString())
        return tr("\"%1\" must be a string").arg("queue");

    const std::string queue = value.toString().simplified().toStdString();
    for (const std::string_view word : wordsOf(queue)) {
        const auto type = pieceTypeOf(word.front());
        const int rotation = word.size() == 1 ? 0 : numberIn<int>(word.substr(1)).value_or(-1);
        if (!type || rotation < 0 || rotation > 3)
            return tr("unknown piece \"%1\" in \"queue\"").arg(excerpt(word));
        if ((rules_->frames() != nullptr ? word.size() > 1 : rotation != 0)
            && rules_->dealing.method != Dealing::Method::UniformTurned)
            return tr("\"%1\" in \"queue\": only Classic deals turned pieces").arg(excerpt(word));
        options_.queue.push_back({*type, rotation});
    }
    return std::nullopt;
}

Scenario::ErrorMessage Scenario::readPiece(const QJsonObject& object)
{
    if (isAbsent(object["piece"]))
        return std::nullopt;
    const auto known = JsonInput::knownKeysOf(object["piece"].toObject(), {"type", "rotation", "cells"});
    if (const auto* failure = std::get_if<Failure>(&known))
        return tr("in \"piece\": %1").arg(failure->message);
    const auto& piece = std::get<QJsonObject>(known);

    const std::string letter = piece["type"].toString().toStdString();
    const std::optional<PieceType> type = pieceTypeNamed(letter);
    const auto rotation = integerIn(piece["rotation"], {0, 3});
    const auto cells = cellsIn(piece["cells"]);
    if (!type || !rotation || !cells)
        return tr("\"piece\" needs a \"type\" letter, a \"rotation\" from 0 to 3 and four \"cells\" as [x, y]");

    options_.piece = rules_->pieceCovering(*type, static_cast<int>(*rotation), *cells);
    if (!options_.piece)
        return tr("the cells of \"piece\" are not %1 in rotation %2").arg(toQString(letter)).arg(*rotation);
    if (!options_.board.fits(*cells))
        return tr("\"piece\" overlaps the stack, a wall or the floor");
    if (rules_->frames() != nullptr && options_.piece->origin.y > rules_->spawned(*type).origin.y)
        return tr("\"piece\" is higher than pieces appear");
    return std::nullopt;
}

Scenario::ErrorMessage Scenario::readSteps(const QJsonObject& object)
{
    const QJsonValue value = object["steps"];
    if (!isAbsent(value) && !value.isString())
        return tr("\"%1\" must be a string").arg("steps");

    constexpr std::string_view waitPrefix = "wait:";
    constexpr std::string_view framesPrefix = "frames:";
    Millis now{};
    const std::string steps = value.toString().simplified().toStdString();
    for (const std::string_view word : wordsOf(steps)) {
        const bool countsFrames = rules_->frames() != nullptr && word.starts_with(framesPrefix);
        if (countsFrames || word.starts_with(waitPrefix)) {
            const auto count = numberIn<std::uint32_t>(word.substr(word.find(':') + 1));
            const Millis wait =
                countsFrames ? timeForFrames(*rules_->frames(), now, count.value_or(0)) : Millis(count.value_or(0));
            now += wait;
            if (!count || now > Match::longest) {
                return (countsFrames ? tr("bad step \"%1\": frames are counted in whole numbers, 24 hours in all")
                                     : tr("bad step \"%1\": waits are whole milliseconds, 24 hours in all"))
                    .arg(excerpt(word));
            }
            inputs_.push_back({.wait = wait});
            continue;
        }
        using enum Input::Kind;
        const Input::Kind kind = word.front() == '+' ? Press : (word.front() == '-' ? Release : Tap);
        const auto action = actionNamed(word.substr(kind == Tap ? 0 : 1));
        if (!action)
            return tr("unknown step \"%1\"").arg(excerpt(word));
        inputs_.push_back({kind, *action});
    }
    return std::nullopt;
}

Game Scenario::play() const
{
    Game game(*rules_, options_);
    for (const Input& input : inputs_) {
        using enum Input::Kind;
        if (input.kind == Tap || input.kind == Press)
            game.press(input.action);
        if (input.kind == Tap || input.kind == Release)
            game.release(input.action);
        game.advanceTo(game.now() + input.wait);
        game.takeEvents();
    }
    return game;
}

} // namespace fangkuai
