#include "data/formats/ReplayFile.h"
#include "fuzz/Targets.h"
#include "support/State.h"

namespace fangkuai::test {
namespace {

/// Turns bytes into choices; when they run out, every choice is the first.
class Choices {
public:
    explicit Choices(QByteArrayView bytes) : rest_(bytes) {}

    [[nodiscard]] bool isEmpty() const { return rest_.isEmpty(); }

    int below(int bound)
    {
        if (isEmpty())
            return 0;
        const int byte = static_cast<unsigned char>(rest_.front());
        rest_ = rest_.sliced(1);
        return byte % bound;
    }

    template <class List>
    auto oneOf(const List& list)
    {
        return list[below(static_cast<int>(list.size()))];
    }

private:
    QByteArrayView rest_;
};

SetBoard boardEditFrom(Choices& choices)
{
    SetBoard edit;
    for (int rows = choices.below(Board::height + 2); rows > 0; --rows) {
        const int holes = choices.below(256) << choices.below(3);
        for (int x = 0; x < Board::width; ++x)
            edit.cells.push_back((holes >> x & 1) != 0 ? Cell::Empty : Cell::Garbage);
    }
    return edit;
}

/// The board may have a full row, or be too high for the rules.
StartingPosition startFrom(Choices& choices)
{
    StartingPosition start{.board = Board(boardEditFrom(choices).cells)};
    for (int pieces = choices.below(8); pieces > 0; --pieces)
        start.queue.push_back(choices.oneOf(allPieceTypes));
    if (choices.below(4) == 1)
        start.heldPiece = choices.oneOf(allPieceTypes);
    return start;
}

Goal goalFrom(Choices& choices)
{
    const int figure = 1 + choices.below(12);
    return choices.oneOf(std::array<Goal, std::variant_size_v<Goal>>{
        goals::Survive(), goals::PlayFreely(), goals::PlayQueue(), goals::ClearLines{figure}, goals::DigRows{figure},
        goals::ReachLevel{figure}, goals::PlayFor{std::chrono::seconds(figure)}, goals::WinRounds{figure},
        goals::FreeLanterns{figure}, goals::FillPicture{figure}, goals::ClearAtOnce{2 + figure % 3, figure}});
}

Setup setupFrom(Choices& choices)
{
    const GameInfo info = choices.oneOf(allGames());
    const int variant = choices.oneOf(info.variants).number;
    Setup setup = Setup::ofVariant(info.kind, variant, choices.below(256));
    setup.revision = latestRevision - choices.below(latestRevision);
    const int levels = info.levels.most - info.levels.least + 1;
    setup.level += choices.below(256) * (levels - 1) / 255;
    setup.seating.viewpoint = choices.oneOf(setup.seating.seats());

    Setup unusual = setup;
    if (choices.below(4) == 1)
        unusual.start = startFrom(choices);
    if (choices.below(4) == 1)
        unusual.goal = goalFrom(choices);
    if (choices.below(4) == 1)
        unusual.seating[Seat::First].kind = choices.oneOf(std::array{Occupant::Kind::Computer, Occupant::Kind::Remote});
    if (choices.below(2) == 1)
        unusual.rules = {choices.oneOf(allRules())->set.base,
                         static_cast<std::uint8_t>(choices.below(2) * choices.below(7)), choices.below(4) == 1};
    if (choices.below(4) == 1) {
        unusual.feed = {std::chrono::seconds(choices.below(4)), choices.below(22), choices.below(256),
                        choices.below(110)};
        for (int attacks = choices.below(4), pieces = 0; attacks > 0; --attacks)
            unusual.attacks.push_back(
                {pieces += choices.below(3), choices.below(3), choices.below(12), choices.below(11)});
    }
    if (choices.below(8) == 1)
        unusual.momentum = {{choices.below(9), choices.below(9), choices.below(9)},
                            choices.below(20),
                            choices.below(9),
                            choices.below(256) * Millis(20'000)};
    if (info.kind == GameKind::Journey)
        unusual.stage = {"stage", choices.below(2) == 1, choices.below(40),
                         choices.below(2) == 1 ? Board(boardEditFrom(choices).cells).cells() : std::vector<Cell>()};
    unusual.handicapMoves = unusual.hasRivals() && choices.below(4) == 1;
    return unusual.isValid() ? unusual : setup;
}

/// The command is sometimes out of range, as a careless caller's would be.
Command commandFrom(Choices& choices)
{
    switch (choices.below(24)) {
    case 0:
        return Handling{.das = Millis(choices.below(256)),
                        .arr = Millis(std::max(choices.below(256) - 50, 0)),
                        .softDrop = choices.below(42),
                        .dropGuard = choices.below(2) == 0,
                        .fallsBeforeSliding = choices.below(2) == 0,
                        .dasCut = Millis(std::max(choices.below(256) * 3 - 250, 0))};
    case 1:
        return boardEditFrom(choices);
    case 2:
        return SetQueue{std::vector(choices.below(256), allPieceTypes[0])};
    case 3:
        return SetLevel{choices.below(24) - 1};
    case 4:
        // This is chosen seldom, since only a take-over can follow it.
        return choices.below(8) == 7 ? Command(Resign{}) : Unrank{};
    case 5:
        return SetHold{choices.below(4) == 0 ? std::nullopt : std::optional(choices.oneOf(allPieceTypes))};
    case 6:
        return SetPosition(startFrom(choices));
    case 7:
        return Retry{choices.oneOf(std::array{Retry::Pieces::Same, Retry::Pieces::NewBag})};
    case 8:
        return SendGarbage{};
    default:
        return KeyChange{static_cast<KeyChange::Kind>(choices.below(3)), choices.oneOf(allActions)};
    }
}

void step(Playthrough& playthrough, Choices& choices)
{
    const Seat seat = choices.below(4) == 0 ? Seat::Second : Seat::First;
    switch (choices.below(16)) {
    case 0:
        playthrough.undo();
        break;
    case 1:
        playthrough.redo();
        break;
    case 2:
        playthrough = Playthrough::takeOver(playthrough.replay(), playthrough.now() * choices.below(20) / 16);
        break;
    case 3:
        playthrough.advanceTo(playthrough.now() + choices.below(256) * Millis(100));
        break;
    case 4:
    case 5:
        playthrough.advanceTo(playthrough.now() + Millis(choices.below(256)));
        break;
    case 6:
        playthrough.releaseAllKeys();
        break;
    default:
        playthrough.apply(seat, commandFrom(choices));
    }
}

} // namespace

Breach fuzzCommands(const QByteArray& input)
{
    Choices choices(input);
    Playthrough live(setupFrom(choices));
    while (!choices.isEmpty()) {
        step(live, choices);
        for (const Seat seat : live.match().seats()) {
            if (!pieceFits(live.match().game(seat)))
                return "the piece overlaps";
        }
    }
    live.mark();

    const QByteArray text = replayText(live.replay());
    const auto read = readReplay(text);
    if (const auto* failure = std::get_if<Failure>(&read))
        return "its own replay is refused: " + failure->message.toStdString();
    if (stateOf(std::get<Playthrough>(read).match()) != stateOf(live.match()))
        return "the replay plays differently";
    return fuzzReplay(text);
}

} // namespace fangkuai::test
