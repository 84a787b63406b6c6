#include "formats/Scenario.h"

#include "core/Match.h"
#include "core/Notation.h"
#include "formats/JsonValue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace fangkuai {
namespace {

std::optional<qint64> integerIn(const QJsonValue& value, Range<qint64> range)
{
    // toInteger() answers with its default for anything that is no whole number.
    const qint64 number = value.toInteger(range.least - 1);
    return range.contains(number) ? std::optional(number) : std::nullopt;
}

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

} // namespace

OrFailure<Scenario> Scenario::fromJson(const QByteArray& line)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError)
        return Failure{tr("not JSON: %1, near column %2").arg(error.errorString()).arg(error.offset)};
    if (!document.isObject())
        return Failure{tr("a scenario must be a JSON object")};

    Scenario scenario;
    for (const auto read : {&Scenario::readRules, &Scenario::readNumbers, &Scenario::readBoard, &Scenario::readQueue,
                            &Scenario::readPiece, &Scenario::readSteps}) {
        if (const Complaint complaint = (scenario.*read)(document.object()))
            return Failure{*complaint};
    }
    return scenario;
}

Scenario::Complaint Scenario::readRules(const QJsonObject& object)
{
    const std::string name = object["rules"].toString().toStdString();
    rules_ = rulesNamed(name);
    if (rules_ == nullptr)
        return tr("\"rules\" must be classic, basic or modern, not \"%1\"").arg(excerpt(name));
    return std::nullopt;
}

Scenario::Complaint Scenario::readNumbers(const QJsonObject& object)
{
    Complaint complaint;
    const auto read = [&](const QString& key, Range<qint64> range, qint64 otherwise) {
        const auto number = integerIn(object[key], range);
        if (!number && !isAbsent(object[key]))
            complaint = tr("\"%1\" must be a whole number from %2 to %3").arg(key).arg(range.least).arg(range.most);
        return number.value_or(otherwise);
    };
    constexpr qint64 aMinute = 60'000;
    Handling& handling = options_.handling;
    options_.seed = read("seed", {0, std::numeric_limits<qint64>::max()}, 0);
    options_.level = static_cast<int>(read("level", {1, 1000}, 1));
    handling.das = Millis(read("das", {1, aMinute}, handling.das.count()));
    handling.arr = Millis(read("arr", {0, aMinute}, handling.arr.count()));
    return complaint;
}

Scenario::Complaint Scenario::readBoard(const QJsonObject& object)
{
    const QJsonValue value = object["board"];
    if (isAbsent(value))
        return std::nullopt;
    if (!value.isArray() || value.toArray().size() > Board::height)
        return tr("\"board\" must be a list of at most %1 rows").arg(Board::height);

    std::vector<std::string> rows;
    for (const auto& row : value.toArray()) {
        rows.push_back(row.toString().toStdString());
        if (!boardOf(std::span(rows).last(1))) {
            return tr("row %1 of \"board\" must be ten of . X I O T S Z J L, not \"%2\"")
                .arg(rows.size())
                .arg(excerpt(rows.back()));
        }
    }
    options_.board = boardOf(rows).value_or(Board());
    return std::nullopt;
}

Scenario::Complaint Scenario::readQueue(const QJsonObject& object)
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
        if (rotation != 0 && rules_->deal != Rules::Deal::UniformTurned)
            return tr("\"%1\" in \"queue\": only Classic deals turned pieces").arg(excerpt(word));
        options_.queue.push_back({*type, rotation});
    }
    return std::nullopt;
}

Scenario::Complaint Scenario::readPiece(const QJsonObject& object)
{
    const QJsonValue value = object["piece"];
    if (isAbsent(value))
        return std::nullopt;

    const std::string letter = value["type"].toString().toStdString();
    const auto type = letter.size() == 1 ? pieceTypeOf(letter.front()) : std::nullopt;
    const auto rotation = integerIn(value["rotation"], {0, 3});
    const auto cells = cellsIn(value["cells"]);
    if (!type || !rotation || !cells)
        return tr("\"piece\" needs a \"type\" letter, a \"rotation\" from 0 to 3 and four \"cells\" as [x, y]");

    options_.piece = rules_->pieceCovering(*type, static_cast<int>(*rotation), *cells);
    if (!options_.piece)
        return tr("the cells of \"piece\" are not %1 in rotation %2").arg(toQString(letter)).arg(*rotation);
    if (!options_.board.fits(*cells))
        return tr("\"piece\" overlaps the stack, a wall or the floor");
    return std::nullopt;
}

Scenario::Complaint Scenario::readSteps(const QJsonObject& object)
{
    const QJsonValue value = object["steps"];
    if (!isAbsent(value) && !value.isString())
        return tr("\"%1\" must be a string").arg("steps");

    constexpr std::string_view waitPrefix = "wait:";
    Millis waited{};
    const std::string steps = value.toString().simplified().toStdString();
    for (const std::string_view word : wordsOf(steps)) {
        if (word.starts_with(waitPrefix)) {
            const auto wait = numberIn<std::uint32_t>(word.substr(waitPrefix.size()));
            waited += Millis(wait.value_or(0));
            if (!wait || waited > Match::longest)
                return tr("bad step \"%1\": waits are whole milliseconds, 24 hours in all").arg(excerpt(word));
            steps_.push_back({.wait = Millis(*wait)});
            continue;
        }
        using enum Step::Kind;
        const Step::Kind kind = word.front() == '+' ? Press : (word.front() == '-' ? Release : Tap);
        const auto action = actionNamed(word.substr(kind == Tap ? 0 : 1));
        if (!action)
            return tr("unknown step \"%1\"").arg(excerpt(word));
        steps_.push_back({kind, *action});
    }
    return std::nullopt;
}

Game Scenario::play() const
{
    Game game(*rules_, options_);
    for (const Step& step : steps_) {
        using enum Step::Kind;
        if (step.kind == Tap || step.kind == Press)
            game.press(step.action);
        if (step.kind == Tap || step.kind == Release)
            game.release(step.action);
        game.advanceTo(game.now() + step.wait);
        game.takeEvents();
    }
    return game;
}

} // namespace fangkuai
