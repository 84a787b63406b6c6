#include "data/journey/Journey.h"

#include "base/Text.h"
#include "data/content/JsonObjectReader.h"
#include "data/journey/StageReader.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace fangkuai {

Journey Journey::readFrom(const QString& folder)
{
    Journey read;
    for (const Place place : allPlaces) {
        const QString file = toQString(nameOf(place)) + ".json";
        content::JsonObjectReader json(content::documentAt(folder + '/' + file).object(), file);
        read.places[indexOf(place)] = {json.localizedText("name"), json.number("stars")};
        for (const QJsonValue& entry : json.array("stages")) {
            Stage stage = readStage(entry, file);
            if (read.stageWith(stage.id) != nullptr)
                json.warn(stage.id + " is the id of an earlier stage");
            stage.place = place;
            stage.number = static_cast<int>(read.stages.size()) + 1;
            read.stages.push_back(std::move(stage));
        }
    }
    return read;
}

const Stage* Journey::stageWith(const QString& id) const
{
    const auto found = std::ranges::find(stages, id, &Stage::id);
    return found != stages.end() ? &*found : nullptr;
}

bool Journey::endsPlace(const Stage& stage) const
{
    return stage.number == std::ssize(stages) || stages[stage.number].place != stage.place;
}

const Journey& journey()
{
    static const Journey read = Journey::readFrom(QStringLiteral(":/journey"));
    return read;
}

const Stage* stageOf(const Setup& setup)
{
    return setup.stage.id.empty() ? nullptr : journey().stageWith(QString::fromStdString(setup.stage.id));
}

} // namespace fangkuai
