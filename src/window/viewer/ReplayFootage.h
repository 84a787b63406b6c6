#pragma once

#include "data/import/TranscriptCursor.h"
#include "data/profile/Options.h"
#include "game/replay/ReplayCursor.h"
#include "window/clip/Footage.h"
#include "window/viewer/Stretch.h"

namespace fangkuai {

/// These two film a \a stretch of a replay or of an imported round in real time, with the viewpoint's board on the
/// left. The boards of a match are named as in \a seating.
Footage footageOf(ReplayCursor cursor, const Stretch& stretch, const Options& options, const Seating& seating);
Footage footageOf(TranscriptCursor cursor, const Stretch& stretch, const Options& options);

} // namespace fangkuai
