#include "data/content/OpenerBook.h"

#include "ai/exercises/OpenerShape.h"
#include "data/content/JsonObjectReader.h"

namespace fangkuai::content {
namespace {

std::vector<exercises::tasks::Build> shapesOfBag(const QJsonValue& bag)
{
    std::vector<exercises::tasks::Build> shapes;
    for (const QJsonValue shape : bag["shapes"].toArray()) {
        std::vector<std::string> rows;
        for (const QJsonValue row : shape.toArray())
            rows.push_back(row.toString().toStdString());
        shapes.push_back(exercises::shapeOf(rows, bag["spinRows"].toInt()));
    }
    return shapes;
}

exercises::Opener::PayOff payOffOf(const QJsonValue& value)
{
    const int pieces = value["pieces"].toInt();
    if (value["perfectClear"].toBool())
        return {exercises::tasks::PerfectClear(), pieces};
    return {exercises::tasks::Feat{value["spinRows"].toInt(), Spin::Full}, pieces};
}

OpenerPage openerPageOf(const QJsonValue& value)
{
    OpenerPage page{
        .opener = {.id = value["id"].toString().toStdString(),
                   .drillsPerfectClears = value["drillsPerfectClears"].toBool()},
        .name = LocalizedText::of(value["name"]),
        .text = LocalizedText::of(value["text"]),
        .picture = value["variants"][0]["bags"][0]["shapes"][0].toVariant().toStringList(),
        .buildablePercent = 100.0 * value["buildableBags"].toInt() / exercises::bagOrders,
    };
    for (const QJsonValue entry : value["variants"].toArray()) {
        exercises::Opener::Variant& variant = page.opener.variants.emplace_back();
        for (const QJsonValue bag : entry["bags"].toArray())
            variant.bags.push_back(shapesOfBag(bag));
        for (const QJsonValue payOff : entry["payOffs"].toArray())
            variant.payOffs.push_back(payOffOf(payOff));
        if (entry["name"].isObject())
            page.variantNames.push_back(LocalizedText::of(entry["name"]));
    }
    return page;
}

OpenerBook readOpenerBook()
{
    const QJsonDocument document = documentAt(":/learn/openers.json");
    OpenerBook book{.pages = {}, .credit = LocalizedText::of(document["credit"])};
    for (const QJsonValue opener : document["openers"].toArray())
        book.pages.push_back(openerPageOf(opener));
    return book;
}

} // namespace

const OpenerBook& openerBook()
{
    static const OpenerBook book = readOpenerBook();
    return book;
}

const coach::OpenerIndex& openerIndex()
{
    static const coach::OpenerIndex index = [] {
        std::vector<exercises::Opener> openers;
        for (const OpenerPage& page : openerBook().pages)
            openers.push_back(page.opener);
        return coach::OpenerIndex(openers);
    }();
    return index;
}

} // namespace fangkuai::content
