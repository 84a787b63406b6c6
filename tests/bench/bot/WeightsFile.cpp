#include "bench/bot/WeightsFile.h"

#include "bench/bot/Initialiser.h"

#include <algorithm>
#include <stdexcept>

namespace fangkuai::test {
namespace {

struct Member {
    Member(const char* memberName, const int& weight) : name(memberName), values(&weight, 1) {}
    Member(const char* memberName, std::span<const int> table) : name(memberName), values(table) {}

    std::string name;
    std::span<const int> values;
};

std::vector<Member> membersOf(const bot::Weights& w)
{
    // clang-format off
    return {
        {"backToBack", w.backToBack}, {"backToBackLength", w.backToBackLength}, {"surgeRow", w.surgeRow},
        {"clearsInARow", w.clearsInARow}, {"heldPiece", w.heldPiece},
        {"spareT", w.spareT}, {"cell", w.cell}, {"height", w.height}, {"stackHeight", w.stackHeight}, {"hole", w.hole},
        {"rowWithHoles", w.rowWithHoles}, {"raggedRowWithHoles", w.raggedRowWithHoles},
        {"rowOverHoles", w.rowOverHoles}, {"roof", w.roof}, {"openHole", w.openHole}, {"cover", w.cover},
        {"overhang", w.overhang}, {"step", w.step}, {"stepSquared", w.stepSquared}, {"pit", w.pit},
        {"parity", w.parity}, {"contour", w.contour}, {"edge", w.edge}, {"wellDepth", w.wellDepth},
        {"wellStep", w.wellStep}, {"wellPlace", w.wellPlace}, {"wellMouth", w.wellMouth}, {"readyRows", w.readyRows},
        {"wellWork", w.wellWork}, {"rowTransition", w.rowTransition}, {"shaftCell", w.shaftCell},
        {"columnHeight", w.columnHeight}, {"riseAfter", w.riseAfter}, {"fallAfter", w.fallAfter},
        {"slot", w.slot}, {"slotByWait", w.slotByWait}, {"secondSlot", w.secondSlot},
        {"slotWork", w.slotWork}, {"garbageCover", w.garbageCover}, {"garbageWork", w.garbageWork},
        {"garbageGaps", w.garbageGaps}, {"garbageColumn", w.garbageColumn}, {"garbageShaft", w.garbageShaft},
        {"threat", w.threat}, {"middleThreat", w.middleThreat}, {"waitingRow", w.waitingRow}, {"risenRow", w.risenRow},
        {"buriedRow", w.buriedRow}, {"topShaft", w.topShaft}, {"topShaftWork", w.topShaftWork},
        {"nextShaft", w.nextShaft}, {"urgency", w.urgency},
    };
    // clang-format on
}

} // namespace

std::size_t indexIn(const bot::Weights& weights, const int* weight)
{
    return (reinterpret_cast<const char*>(weight) - reinterpret_cast<const char*>(&weights)) / sizeof(int);
}

std::string sourceOf(const bot::Weights& weights, const std::string& name)
{
    std::string text = "// Written by tune-bot.\n#include \"ai/bot/Weights.h\"\n\nnamespace fangkuai::bot {\n\n"
                       "// clang-format off\nconst Weights "
        + name + "{\n";
    std::size_t listed = 0;
    for (const Member& member : membersOf(weights)) {
        listed += member.values.size();
        if (std::ranges::any_of(member.values, [](int value) { return value != 0; }))
            text += initialiserOf(member.name, member.values);
    }
    if (listed != FlatWeights().size())
        throw std::logic_error("membersOf() does not list every member of Weights");
    return text + "};\n// clang-format on\n\n} // namespace fangkuai::bot\n";
}

} // namespace fangkuai::test
