// Tunes Master's Style by the cross-entropy method, from the built-in one, and prints it for src/ai/bot/SlopeStyle.cpp.
// The games are a model, a thousand times faster than real ones: one piece in sight, and SurfaceReach for the hands.
#include "ai/bot/FrameSearch.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace fangkuai;
using namespace fangkuai::bot;

namespace {

constexpr int level = 500;
constexpr std::array pointsByRows{0, 4, 16, 36, 100};
constexpr int topOutCost = 500;
/// Each row above costs a point a piece, which tells risk from luck sooner than counting top-outs does.
constexpr int calmHeight = 13;

struct Knob {
    std::string_view name;
    std::span<int> values;
    /// The first standard deviation, which is 0 for a number that is not tuned.
    double spread;
};

std::vector<Knob> knobsOf(Rewards& r)
{
    return {{"clear", r.clear, 60},
            {"landingHeight", {&r.landingHeight, 1}, 8},
            {"holeLeft", {&r.holeLeft, 1}, 50},
            {"danger", {&r.danger, 1}, 4},
            {"safeHeight", {&r.safeHeight, 1}, 0}};
}

/// The roof stays, and so sets the scale.
std::vector<Knob> knobsOf(Weights& w)
{
    return {{"height", {&w.height, 1}, 12},
            {"hole", {&w.hole, 1}, 40},
            {"rowWithHoles", {&w.rowWithHoles, 1}, 50},
            {"rowOverHoles", {&w.rowOverHoles, 1}, 20},
            {"roof", {&w.roof, 1}, 0},
            {"openHole", {&w.openHole, 1}, 0},
            {"cover", {&w.cover, 1}, 10},
            {"step", {&w.step, 1}, 10},
            {"stepSquared", {&w.stepSquared, 1}, 3},
            {"pit", {&w.pit, 1}, 25},
            {"parity", w.parity, 10},
            {"wellDepth", {&w.wellDepth, 1}, 12},
            {"readyRows", w.readyRows, 20},
            {"columnHeight", w.columnHeight, 8},
            {"riseAfter", w.riseAfter, 14},
            {"fallAfter", w.fallAfter, 14}};
}

struct Dimension {
    int* value;
    double mean;
    double spread;
};

std::vector<Dimension> dimensionsOf(Style& style)
{
    std::vector<Dimension> dimensions;
    for (const std::vector<Knob>& knobs : {knobsOf(style.rewards), knobsOf(style.weights)}) {
        for (const Knob& knob : knobs) {
            for (int& value : knob.values)
                dimensions.push_back({&value, static_cast<double>(value), knob.spread});
        }
    }
    return dimensions;
}

/// Returns the points for each piece. A top-out empties the board.
double meritOf(const Style& style, std::uint64_t seed, int pieces)
{
    const GameInfo& info = infoOf(GameKind::Master);
    const Evaluation evaluation(info.aim, style.rewards, style.weights);
    SurfaceReach reach(*info.rules, level, {});
    Dealer dealer(info.rules->dealing, seed, {});
    BoardState state;
    double points = 0;
    for (int count = 0; count < pieces; ++count) {
        BoardState best;
        int bestValue = std::numeric_limits<int>::min();
        int gain = -topOutCost;
        for (const Piece& piece : reach.placements(state.field.heights(), dealer.take().type)) {
            BoardState after = state;
            const LockResult result = lockInto(after, *info.rules, piece);
            if (const int value = evaluation.of(result, after) + evaluation.of(after); value > bestValue) {
                best = after;
                bestValue = value;
                gain = pointsByRows.at(result.rows);
            }
        }
        state = best;
        points += gain - std::max(state.field.stackHeight() - calmHeight, 0);
    }
    return points / pieces;
}

/// Approximates a normal distribution by a sum of uniform draws.
double normalFrom(Random& random)
{
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw)
        sum += random.below(2001) / 1000.0 - 1;
    return sum;
}

Style tuned(int rounds, int pieces)
{
    constexpr int rivals = 60;
    constexpr int kept = 15;
    constexpr double narrowing = 0.985;
    Style style = slopeStyle;
    std::vector<Dimension> dimensions = dimensionsOf(style);
    Random random(scramble(rounds));
    for (int round = 1; round <= rounds; ++round) {
        const std::uint64_t seed = random.next();
        std::vector<std::pair<double, std::vector<int>>> tries(rivals);
        for (auto& [merit, values] : tries) {
            for (const Dimension& each : dimensions)
                values.push_back(*each.value =
                                     static_cast<int>(std::lround(each.mean + each.spread * normalFrom(random))));
            merit = meritOf(style, seed, pieces);
        }
        std::ranges::sort(tries, std::greater());
        for (std::size_t index = 0; index < dimensions.size(); ++index) {
            Dimension& each = dimensions[index];
            each.mean = 0;
            for (const auto& [merit, values] : std::span(tries).first(kept))
                each.mean += static_cast<double>(values[index]) / kept;
            each.spread *= narrowing;
            *each.value = static_cast<int>(std::lround(each.mean));
        }
        if (round % 10 == 0 || round == 1)
            std::fprintf(stderr, "round %d: %.2f points a piece\n", round, meritOf(style, scramble(0), 10 * pieces));
    }
    return style;
}

void print(const char* name, const std::vector<Knob>& knobs)
{
    std::printf("    .%s = {\n", name);
    for (const Knob& knob : knobs) {
        std::string text;
        for (const int value : knob.values)
            text += (text.empty() ? "" : ", ") + std::to_string(value);
        const bool isTable = knob.values.size() > 1;
        std::printf("        .%s = %s%s%s,\n", knob.name.data(), isTable ? "{" : "", text.c_str(), isTable ? "}" : "");
    }
    std::puts("    },");
}

} // namespace

int main(int argc, char** argv)
{
    const auto numberAt = [&](int index) { return static_cast<int>(std::strtol(argv[index], nullptr, 10)); };
    if (argc != 3 || numberAt(1) < 1 || numberAt(2) < 1) {
        std::fputs("usage: tune-frames ROUNDS PIECES\n", stderr);
        return 2;
    }
    Style style = tuned(numberAt(1), numberAt(2));
    std::puts("const Style slopeStyle{");
    print("rewards", knobsOf(style.rewards));
    print("weights", knobsOf(style.weights));
    std::puts("};");
}
