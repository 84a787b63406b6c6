#pragma once

#include "data/journey/Stage.h"

#include <QJsonValue>

namespace fangkuai {

/// Reads a stage as docs/stages.md describes it. Each mistake is logged as a warning under the name of the \a file and
/// the stage's id.
Stage readStage(const QJsonValue& entry, const QString& file);

} // namespace fangkuai
