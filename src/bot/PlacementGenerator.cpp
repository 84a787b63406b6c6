#include "bot/PlacementGenerator.h"

#include <algorithm>

namespace fangkuai::bot {
namespace {

/// The field's width rounded up, so that loops over it compile to whole vector instructions.
constexpr int lanes = 12;

/// A set of places: a column for each x, and empty ones on both sides as far as a kick can look.
class Places {
public:
    Column& operator[](int x) { return columns_[x + margin]; }
    Column operator[](int x) const { return columns_[x + margin]; }

private:
    static constexpr int margin = 4;

    std::array<Column, margin + lanes + margin> columns_{};
};

/// \a rows may be negative.
Column raised(Column column, int rows)
{
    return static_cast<Column>(std::uint64_t{column} << (rows + 8) >> 8);
}

/// \a places and all that lies below them without leaving \a free.
Column withFalls(Column places, Column free)
{
    for (int rows = 1; rows < Field::height; rows *= 2) {
        places |= places >> rows & free;
        free &= free >> rows;
    }
    return places;
}

/// Where all of \a cells lie in \a empty.
void findFits(const Places& empty, const Cells& cells, Places& fits)
{
    const auto [a, b, c, d] = cells;
    for (int x = 0; x < lanes; ++x)
        fits[x] = empty[x + a.x] >> a.y & empty[x + b.x] >> b.y & empty[x + c.x] >> c.y & empty[x + d.x] >> d.y;
}

} // namespace

/// The places that one piece can reach on one field.
class PlacementGenerator::Flood {
public:
    Flood(const Field& field, const Shapes& shapes, const Piece& start) : field_(field), shapes_(shapes), start_(start)
    {
        Places empty;
        for (int x = 0; x < Field::width; ++x)
            empty[x] = ~field[x];
        for (int rotation = 0; rotation < 4; ++rotation)
            findFits(empty, shapes[rotation].cells, fits_[rotation]);

        if (startsInTheOpen())
            reachAllUnderTheSky();
        else
            reachStart();
        spread();
    }

    [[nodiscard]] Column resting(int rotation, int x) const
    {
        return reached_[rotation][x] & ~(fits_[rotation][x] << 1);
    }

    /// Sorts the \a places of a T by the spins that they can be reached with.
    [[nodiscard]] std::array<Column, 3> bySpin(int rotation, int x, Column places) const
    {
        // The corners of its box, clockwise from the top left. The two beside the nub begin at the rotation.
        const Point box = Point{x, 0} - shapes_[rotation].corner;
        const std::array corners{blocked(box + Point{0, 2}), blocked(box + Point{2, 2}), blocked(box + Point{2, 0}),
                                 blocked(box)};
        const auto corner = [&](int nth) { return corners[(rotation + nth) % 4]; };
        const Column front = corner(0) & corner(1);
        const Column wedged =
            places & ((front & (corner(2) | corner(3))) | (corner(2) & corner(3) & (corner(0) | corner(1))));
        if (wedged == 0)
            return {places, 0, 0};

        const Places& reached = reached_[rotation];
        const Column unturned = reached[x] >> 1 | reached[x - 1] | reached[x + 1] | startIn(rotation, x);
        const Arrivals turned = turnsInto(rotation, x, wedged);
        return {places & (~wedged | unturned), turned.byNearKick & ~front,
                (turned.byNearKick & front) | turned.byFarKick};
    }

private:
    struct Arrivals {
        Column byNearKick = 0;
        /// The fifth test, which makes any T-spin a full one.
        Column byFarKick = 0;
    };

    /// High enough to take any rotation to any column without touching the stack.
    [[nodiscard]] bool startsInTheOpen() const
    {
        constexpr int deepestKick = 2;
        const int floor = field_.stackHeight() + deepestKick - start_.origin.y;
        return std::ranges::all_of(shapes_, [floor](const Shape& shape) { return shape.corner.y >= floor; });
    }

    void reachAllUnderTheSky()
    {
        Places open;
        for (int x = 0; x < Field::width; ++x)
            open[x] = ~rowsBelow(heightOf(field_[x]));
        for (int rotation = 0; rotation < 4; ++rotation)
            findFits(open, shapes_[rotation].cells, reached_[rotation]);
    }

    void reachStart()
    {
        for (int x = 0; x < Field::width; ++x) {
            const Column fits = fits_[start_.rotation][x];
            reached_[start_.rotation][x] = withFalls(startIn(start_.rotation, x) & fits, fits);
        }
    }

    [[nodiscard]] Column startIn(int rotation, int x) const
    {
        const Point corner = start_.origin + shapes_[rotation].corner;
        return rotation == start_.rotation && x == corner.x && corner.y < Field::height ? Column{1} << corner.y : 0;
    }

    /// Asks of each place not yet reached how a piece might get there: under an open sky there are few or none.
    void spread()
    {
        struct Slot {
            int rotation;
            int x;
        };
        std::array<Slot, std::size_t{4} * Field::width> slots;
        int count = 0;
        for (int rotation = 0; rotation < 4; ++rotation) {
            for (int x = 0; x < Field::width; ++x) {
                slots[count] = {rotation, x};
                count += fits_[rotation][x] != reached_[rotation][x] ? 1 : 0;
            }
        }
        for (bool grew = true; grew;) {
            grew = false;
            for (const Slot slot : std::span(slots).first(count))
                grew |= enter(slot.rotation, slot.x);
            // Back the other way, or a slide to the left would take a sweep for each column.
            std::reverse(slots.begin(), slots.begin() + count);
        }
    }

    bool enter(int rotation, int x)
    {
        Places& reached = reached_[rotation];
        const Column wanted = fits_[rotation][x] & ~reached[x];
        if (wanted == 0)
            return false;
        Column entered = wanted & (reached[x - 1] | reached[x + 1]);
        if (entered != wanted) {
            const Arrivals turned = turnsInto(rotation, x, wanted & ~entered);
            entered |= turned.byNearKick | turned.byFarKick;
        }
        if (entered == 0)
            return false;
        reached[x] |= withFalls(entered, wanted);
        return true;
    }

    /// Those of the \a wanted places that a turn from a reached place ends in.
    [[nodiscard]] Arrivals turnsInto(int rotation, int x, Column wanted) const
    {
        constexpr std::size_t farKick = 4;
        Arrivals arrivals;
        for (const auto& [from, kicks] : shapes_[rotation].entrances) {
            for (std::size_t test = 0; test < kicks.size(); ++test) {
                const Point kick = kicks[test];
                Column places = wanted & raised(reached_[from][x - kick.x], kick.y);
                if (places == 0)
                    continue;
                for (const Point earlier : std::span(kicks).first(test))
                    places &= ~raised(fits_[rotation][x - kick.x + earlier.x], kick.y - earlier.y);
                (test == farKick ? arrivals.byFarKick : arrivals.byNearKick) |= places;
            }
        }
        return arrivals;
    }

    /// The rows y for which the cell at (offset.x, y + offset.y) is filled, wall or floor.
    [[nodiscard]] Column blocked(Point offset) const
    {
        return offset.x < 0 || offset.x >= Field::width ? ~Column{0} : ~raised(~field_[offset.x], -offset.y);
    }

    const Field& field_;
    const Shapes& shapes_;
    Piece start_;
    std::array<Places, 4> fits_;
    std::array<Places, 4> reached_;
};

PlacementGenerator::PlacementGenerator(const Rules& rules) : countsSpins_(rules.scoring == Rules::Scoring::Guideline)
{
    for (const PieceType type : allPieceTypes) {
        Shapes& shapes = shapes_[indexOf(type)];
        for (int rotation = 0; rotation < 4; ++rotation) {
            Shape& shape = shapes[rotation];
            shape.cells = rules.orientation(type, rotation).offsets;
            shape.corner = {shape.cells.front().x, lowestRow(shape.cells)};
            for (Point& cell : shape.cells)
                cell = cell - shape.corner;
            shape.width = shape.cells.back().x + 1;
            shape.twin = static_cast<int>(std::ranges::find(shapes, shape.cells, &Shape::cells) - shapes.begin());
        }
        for (int from = 0; from < 4; ++from) {
            for (const int to : {(from + 1) % 4, (from + 3) % 4}) {
                Kicks kicks = rules.orientation(type, from).kicks[to];
                for (Point& kick : kicks)
                    kick = kick + shapes[to].corner - shapes[from].corner;
                shapes[to].entrances.push_back({from, std::move(kicks)});
            }
        }
    }
}

Placements PlacementGenerator::placements(const Field& field, const Piece& start) const
{
    const Shapes& shapes = shapes_[indexOf(start.type)];
    const Flood flood(field, shapes, start);

    std::array<std::array<Column, lanes>, 4> resting{};
    for (int rotation = 0; rotation < 4; ++rotation) {
        for (int x = 0; x < lanes; ++x)
            resting[shapes[rotation].twin][x] |= flood.resting(rotation, x);
    }

    Placements found(start.type);
    const bool maySpin = countsSpins_ && start.type == PieceType::T;
    for (int rotation = 0; rotation < 4; ++rotation) {
        const Shape& shape = shapes[rotation];
        if (shape.twin != rotation)
            continue;
        for (int x = 0; x + shape.width <= Field::width; ++x) {
            const auto add = [&](Column rows, Spin spin) {
                found.groups_[found.size_] = {rows, static_cast<std::int8_t>(x - shape.corner.x),
                                              static_cast<std::int8_t>(-shape.corner.y),
                                              static_cast<std::int8_t>(rotation), spin};
                found.size_ += rows != 0 ? 1 : 0;
            };
            const Column rows = resting[rotation][x];
            found.distinctCount_ += countBits(rows);
            if (maySpin) {
                const auto bySpin = flood.bySpin(rotation, x, rows);
                for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full})
                    add(bySpin[indexOf(spin)], spin);
            } else {
                add(rows, Spin::None);
            }
        }
    }
    return found;
}

} // namespace fangkuai::bot
