#include "ai/exercises/Opener.h"

#include "ai/exercises/Drawing.h"
#include "ai/moves/Mirror.h"

namespace fangkuai::exercises {

StartingPosition Opener::startOn(bool isMirrored) const
{
    if (!isMirrored)
        return start;
    StartingPosition mirrored{.board = flipped(start.board)};
    if (start.heldPiece)
        mirrored.heldPiece = mirrorImage(*start.heldPiece);
    return mirrored;
}

Opener Opener::firstBag() const
{
    Opener opener{.id = id, .start = start};
    for (const Variant& variant : variants)
        opener.variants.push_back({.bags = {variant.bags.front()}});
    return opener;
}

} // namespace fangkuai::exercises
