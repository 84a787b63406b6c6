#include "ai/moves/PlacementGenerator.h"

#include <algorithm>

namespace fangkuai {
namespace {

/// The field's width rounded up, so that loops over it compile to whole vector instructions.
constexpr int lanes = 12;

constexpr std::size_t farKick = Rules::farKick;

using Lanes = std::array<Column, lanes>;

/// A set of places for one rotation of a piece. Bit y of column x stands for the piece with the bottom left corner of
/// its box at (x, y). Empty columns on both sides reach as far as a kick can look, so no index needs a check.
class Places {
public:
    /// The caller must set the columns between the margins. Clearing those too showed in profiles.
    Places()
    {
        std::fill_n(columns_.begin(), margin, 0);
        std::fill_n(columns_.end() - margin, margin, 0);
    }

    Column& operator[](int x) { return columns_[x + margin]; }
    Column operator[](int x) const { return columns_[x + margin]; }

private:
    static constexpr int margin = 4;

    alignas(16) std::array<Column, margin + lanes + margin> columns_;
};

/// Moves \a column up by \a rows, which may be as low as -8.
Column raised(Column column, int rows)
{
    return static_cast<Column>(std::uint64_t{column} << (rows + 8) >> 8);
}

/// Returns \a places and every place that a piece can fall to from them without leaving \a free.
Column withFalls(Column places, Column free)
{
    // Under a roof, where this is used most, a piece seldom falls at all.
    for (Column lower = places; (lower = lower >> 1 & free & ~places) != 0;)
        places |= lower;
    return places;
}

/// Finds the places where all of \a cells are \a empty. Shifting a column down by dy brings the cell at y + dy to bit
/// y, so one AND for each cell tests all rows at once. For an S:
///
///     . c d
///     a b .      fits[x] = empty[x] & empty[x + 1] & empty[x + 1] >> 1 & empty[x + 2] >> 1
void findFits(const Places& empty, const Cells& cells, Places& fits)
{
    const auto [a, b, c, d] = cells;
    for (int x = 0; x < lanes; ++x)
        fits[x] = empty[x + a.x] >> a.y & empty[x + b.x] >> b.y & empty[x + c.x] >> c.y & empty[x + d.x] >> d.y;
}

} // namespace

/// Finds the places that one piece can reach on one field. It starts from those that are plainly in reach, and spreads
/// by shifts, falls and turns until nothing is added.
class PlacementGenerator::FloodFill {
public:
    FloodFill(const Field& field, const Shapes& shapes, const Piece& start)
        : field_(field), shapes_(shapes), start_(start)
    {
        Places empty;
        for (int x = 0; x < lanes; ++x)
            empty[x] = x < Field::width ? ~field[x] : 0;
        findAllFits(empty, fits_);

        if (startsInTheOpen())
            reachAllUnderTheSky(empty);
        else
            reachStart();
        spread();
    }

    /// Returns where the cells of \a rotation, which must be its own twin, can come to rest. Bit y of `fits << 1` says
    /// that the piece also fits one row lower, so a reached place without that bit is at rest.
    [[nodiscard]] Lanes resting(int rotation) const
    {
        Lanes places{};
        for (int other = rotation; other < 4; ++other) {
            if (shapes_[other].twin != rotation)
                continue;
            for (int x = 0; x < lanes; ++x)
                places[x] |= reached_[other][x] & ~(fits_[rotation][x] << 1);
        }
        return places;
    }

    /// Returns the rows in which the piece would fit neither one column to a side nor one row higher.
    [[nodiscard]] Column stuck(int rotation, int x) const
    {
        const Places& fits = fits_[rotation];
        return ~(fits[x - 1] | fits[x + 1] | fits[x] >> 1);
    }

    /// Sorts the \a places of a T by the spins that they can be reached with. The index of the result is a Spin.
    [[nodiscard]] std::array<Column, 3> bySpin(int rotation, int x, Column places) const
    {
        // The corners of the T's box go clockwise from the top left, so the two in front, beside the nub, are those at
        // the rotation and after it. A turn is a spin if three are blocked, and a full one if both in front are.
        //
        //     0 T 1
        //     T T T      rotation 0
        //     3 . 2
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
        Column byFarKick = 0;
    };

    /// Whether the piece is high enough to take any rotation to any column without touching the stack.
    [[nodiscard]] bool startsInTheOpen() const
    {
        constexpr int deepestKick = 2;
        const int floor = field_.stackHeight() + deepestKick - start_.origin.y;
        return std::ranges::all_of(shapes_, [floor](const Shape& shape) { return shape.corner.y >= floor; });
    }

    void findAllFits(const Places& empty, std::array<Places, 4>& fits) const
    {
        for (int rotation = 0; rotation < 4; ++rotation) {
            if (const int twin = shapes_[rotation].twin; twin != rotation)
                fits[rotation] = fits[twin];
            else
                findFits(empty, shapes_[rotation].cells, fits[rotation]);
        }
    }

    /// Reaches every place that a piece can fall straight into. Smearing the filled cells down by 1, 2, 4, 8 and 16
    /// rows closes everything under a roof:
    ///
    ///     # # .        # # .
    ///     . . .   ->   # # .
    ///     . # .        # # .
    void reachAllUnderTheSky(Places open)
    {
        for (int rows = 1; rows < Field::height; rows *= 2) {
            for (int x = 0; x < lanes; ++x)
                open[x] &= ~(~open[x] >> rows);
        }
        findAllFits(open, reached_);
    }

    void reachStart()
    {
        for (int rotation = 0; rotation < 4; ++rotation) {
            for (int x = 0; x < lanes; ++x)
                reached_[rotation][x] = withFalls(startIn(rotation, x) & fits_[rotation][x], fits_[rotation][x]);
        }
    }

    [[nodiscard]] Column startIn(int rotation, int x) const
    {
        const Point corner = start_.origin + shapes_[rotation].corner;
        return rotation == start_.rotation && x == corner.x && corner.y < Field::height ? Column{1} << corner.y : 0;
    }

    /// Asks of each place not yet reached how a piece might get there. Under an open sky there are few such places.
    void spread()
    {
        std::array<unsigned, 4> unreached{};
        for (int rotation = 0; rotation < 4; ++rotation)
            unreached[rotation] = slideInto(rotation, columnsUnreached(rotation));
        // A rotation is worth another look only once one that turns into it has grown.
        for (unsigned stale = 0b1111; stale != 0;) {
            const int rotation = std::countr_zero(stale);
            stale &= stale - 1;
            if (turnInto(rotation, unreached[rotation])) {
                unreached[rotation] = slideInto(rotation, unreached[rotation]);
                stale |= shapes_[rotation].turnsTo;
            }
        }
    }

    /// Returns the columns in which \a rotation fits somewhere that is not reached yet. Bit x stands for column x.
    [[nodiscard]] unsigned columnsUnreached(int rotation) const
    {
        static constexpr Lanes bits{1, 2, 4, 8, 16, 32, 64, 128, 256, 512};
        unsigned columns = 0;
#pragma GCC unroll 1 // Unrolled first, the loop would not be vectorised.
        for (int x = 0; x < lanes; ++x)
            columns |= bits[x] & (fits_[rotation][x] != reached_[rotation][x] ? ~0U : 0U);
        return columns;
    }

    /// Spreads by shifts and falls, and returns those of the \a columns that still have unreached places. When column x
    /// grows, the mask 0b101 around it marks its two neighbours for another look.
    unsigned slideInto(int rotation, unsigned columns)
    {
        Places& reached = reached_[rotation];
        for (unsigned stale = columns; stale != 0;) {
            const int x = std::countr_zero(stale);
            stale &= stale - 1;
            const Column wanted = fits_[rotation][x] & ~reached[x];
            const Column entered = withFalls(wanted & (reached[x - 1] | reached[x + 1]), wanted);
            reached[x] |= entered;
            columns &= ~((entered == wanted ? 1U : 0U) << x);
            stale |= (entered != 0 ? 0b101U : 0U) << x >> 1 & columns;
        }
        return columns;
    }

    /// Spreads by turns into \a rotation and by falls, and returns whether it reached anything new.
    bool turnInto(int rotation, unsigned columns)
    {
        bool grew = false;
        for (; columns != 0; columns &= columns - 1) {
            const int x = std::countr_zero(columns);
            const Column wanted = fits_[rotation][x] & ~reached_[rotation][x];
            const Arrivals turned = turnsInto(rotation, x, wanted);
            if (const Column entered = turned.byNearKick | turned.byFarKick; entered != 0) {
                reached_[rotation][x] |= withFalls(entered, wanted);
                grew = true;
            }
        }
        return grew;
    }

    /// Returns the \a wanted places in which a turn from a reached place ends. It works backward: a kick arrives at p
    /// if p - kick is reached in the old rotation. But a turn takes the first kick that fits, so p is dropped if the
    /// piece fits at p - kick + earlier for any earlier kick.
    [[nodiscard]] Arrivals turnsInto(int rotation, int x, Column wanted) const
    {
        Arrivals arrivals;
        for (const auto& [from, kicks] : shapes_[rotation].incomingTurns) {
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

    /// Returns the rows y for which the cell at (offset.x, y + offset.y) is filled, a wall or the floor.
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

PlacementGenerator::PlacementGenerator(const Rules& rules, Flips flips) : spins_(rules.scoring.spins)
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
        for (const Action way : {Action::Rotate, Action::Flip, Action::RotateBack}) {
            if (!rules.allows(way) || (way == Action::Flip && flips == Flips::Barred))
                continue;
            for (int from = 0; from < 4; ++from) {
                const int to = (from + quartersOf(way)) % 4;
                Kicks kicks = rules.orientation(type, from).kicks[to];
                for (Point& kick : kicks)
                    kick = kick + shapes[to].corner - shapes[from].corner;
                // A repeated kick never succeeds, so one in the place of a missing far kick spares turnsInto() a test.
                if (!rules.hasFarKick(from, way) && kicks.size() > farKick)
                    kicks.insert(kicks.begin() + farKick, Point(kicks.front()));
                shapes[to].incomingTurns.push_back({from, std::move(kicks)});
                shapes[from].turnsTo |= 1U << to;
            }
        }
    }
}

Placements PlacementGenerator::placements(const Field& field, const Piece& start) const
{
    const Shapes& shapes = shapes_[indexOf(start.type)];
    const FloodFill flood(field, shapes, start);

    Placements found(start.type);
    const bool hasCornerSpins = spins_ != Spins::None && start.type == PieceType::T;
    for (int rotation = 0; rotation < 4; ++rotation) {
        const Shape& shape = shapes[rotation];
        if (shape.twin != rotation)
            continue;
        const Lanes resting = flood.resting(rotation);
        for (int x = 0; x + shape.width <= Field::width; ++x) {
            const auto add = [&](Column rows, Spin spin) {
                found.groups_[found.size_] = {rows, static_cast<std::int8_t>(x - shape.corner.x),
                                              static_cast<std::int8_t>(-shape.corner.y),
                                              static_cast<std::int8_t>(rotation), spin};
                found.size_ += rows != 0 ? 1 : 0;
            };
            const Column rows = resting[x];
            if (hasCornerSpins || spins_ == Spins::OfAnyPiece) {
                auto [plain, mini, full] = hasCornerSpins ? flood.bySpin(rotation, x, rows) : std::array{rows, 0U, 0U};
                // Only a turn leads to a place where the piece cannot move, so there it is always a spin.
                const Column stuck = spins_ == Spins::OfAnyPiece ? plain & flood.stuck(rotation, x) : 0;
                add(plain & ~stuck, Spin::None);
                add(mini | stuck, Spin::Mini);
                add(full, Spin::Full);
            } else {
                add(rows, Spin::None);
            }
        }
    }
    return found;
}

int PlacementGenerator::countPlaces(const Field& field, const Piece& start) const
{
    const Shapes& shapes = shapes_[indexOf(start.type)];
    const FloodFill flood(field, shapes, start);
    int count = 0;
    for (int rotation = 0; rotation < 4; ++rotation) {
        if (shapes[rotation].twin != rotation)
            continue;
        const Lanes resting = flood.resting(rotation);
#pragma GCC unroll 1
        for (int x = 0; x < lanes; ++x)
            count += countBits(resting[x]);
    }
    return count;
}

const PlacementGenerator& generatorFor(RuleSet rules)
{
    static const std::vector<PlacementGenerator> generators = [] {
        std::vector<PlacementGenerator> all;
        for (const Rules* each : allRules())
            all.emplace_back(*each, each->expectsFlips ? Flips::Allowed : Flips::Barred);
        return all;
    }();
    return generators[indexOf(rules.base)];
}

} // namespace fangkuai
