#include "data/content/Glossary.h"

#include "data/content/Fields.h"

namespace fangkuai::content {
namespace {

std::vector<Term> readGlossary()
{
    std::vector<Term> terms;
    for (const QJsonValue entry : documentAt(":/learn/glossary.json").array()) {
        Fields fields(entry);
        terms.push_back({fields.text("id"), fields.words("name"), fields.words("meaning"), fields.list("picture")});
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
