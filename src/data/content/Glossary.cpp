#include "data/content/Glossary.h"

#include "data/content/JsonObjectReader.h"

namespace fangkuai::content {
namespace {

std::vector<Term> readGlossary()
{
    std::vector<Term> terms;
    for (const QJsonValue entry : documentAt(":/learn/glossary.json").array()) {
        JsonObjectReader object(entry);
        terms.push_back(
            {object.text("id"), object.localizedText("name"), object.localizedText("meaning"), object.list("picture")});
    }
    return terms;
}

} // namespace

const std::vector<Term>& glossary()
{
    static const std::vector terms = readGlossary();
    return terms;
}

} // namespace fangkuai::content
