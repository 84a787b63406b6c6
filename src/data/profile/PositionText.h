#pragma once

#include "ai/coach/Problem.h"
#include "data/formats/Fields.h"
#include "game/core/Setup.h"

// A board and its pieces as the fields of a line in the progress file. This is here and not with the other text forms
// in data/storage because a reminder's id is a hash of these fields.
namespace fangkuai {

FieldWriter fieldsOf(const StartingPosition& start);
FieldWriter fieldsOf(const coach::Problem& problem);

/// Returns nothing if the fields do not describe a position.
std::optional<StartingPosition> startingPositionIn(const FieldReader& fields);
/// Returns nothing unless the fields describe a valid problem.
std::optional<coach::Problem> problemIn(const FieldReader& fields);
/// Whether the fields name a game that this version does not know, as those that a later version wrote may.
bool namesUnknownGame(const FieldReader& fields);

} // namespace fangkuai
