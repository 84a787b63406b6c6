#include "base/Translations.h"
#include "support/Suite.h"

#include "support/Files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace fangkuai;

namespace {

struct Message {
    QString source;
    QStringList translations;
    bool plural = false;
    bool finished = true;
};

/// By context and source.
using Catalog = QMap<QString, Message>;

Catalog catalogAt(const QString& path)
{
    Catalog catalog;
    QString context;
    Message message;
    QXmlStreamReader xml(test::contentsOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"message")
            catalog[context + ": " + message.source] = message;
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            message = {{}, {}, xml.attributes().hasAttribute("numerus")};
        else if (xml.name() == u"source")
            message.source = xml.readElementText();
        else if (xml.name() == u"translation")
            message.finished = !xml.attributes().hasAttribute("type");
        if (xml.name() == (message.plural ? u"numerusform" : u"translation"))
            message.translations.append(xml.readElementText());
    }
    return catalog;
}

QStringList placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder(R"(%\d|%n|&(?=\w))");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    return found;
}

QStringList faultsOf(const Catalog& catalog, const Catalog& wanted)
{
    QStringList faults;
    for (const QString& key : wanted.keys()) {
        if (!catalog.contains(key))
            faults.append("missing: " + key);
    }
    for (const auto& [key, message] : catalog.asKeyValueRange()) {
        if (!wanted.contains(key))
            faults.append("stale: " + key);
        if (!message.finished || message.translations.isEmpty() || message.translations.contains(""))
            faults.append("unfinished: " + key);
        for (const QString& translation : message.translations) {
            QStringList expected = placeholdersIn(message.source);
            // A singular may say "a row".
            const bool isSingular = message.translations.size() > 1 && &translation == &message.translations.front();
            if (isSingular && !translation.contains("%n"))
                expected.removeAll("%n");
            if (placeholdersIn(translation) != expected)
                faults.append("other placeholders: " + key);
        }
    }
    return faults;
}

Catalog checkedIn(const QString& language, const QString& name = "fangkuai")
{
    return catalogAt(FANGKUAI_SOURCE_DIR "/translations/" + name + '_' + language + ".ts");
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        QStringList command = QString(FANGKUAI_EXTRACT_STRINGS).split('|') << "-ts" << folder.filePath("all.ts");
        const QString program = command.takeFirst();
        QCOMPARE(QProcess::execute(program, command), 0);
        inSources_ = catalogAt(folder.filePath("all.ts"));
        QVERIFY(inSources_.size() > 100);
    }

    void everyTranslationIsWholeAndCurrent()
    {
        QVERIFY(allLanguages().size() > 1);
        for (const Language& language : allLanguages().subspan(1))
            QCOMPARE(faultsOf(checkedIn(language.code), inSources_).join('\n'), "");
    }

    void qtsStringsAreFinishedAndKeepTheirPlaceholders()
    {
        for (const Language& language : allLanguages().subspan(1)) {
            const Catalog catalog = checkedIn(language.code, "qtstrings");
            QVERIFY(catalog.size() > 100);
            QCOMPARE(faultsOf(catalog, catalog).join('\n'), "");
        }
    }

    void englishHasEveryPlural()
    {
        Catalog plurals = inSources_;
        plurals.removeIf([](Catalog::iterator each) { return !each->plural; });
        QCOMPARE(faultsOf(checkedIn("en"), plurals).join('\n'), "");
    }

    void eachKindOfFaultIsNoticed()
    {
        const Catalog faulty{{"b", {"b", {"乙"}, false, false}}, {"c", {"%1", {"丙"}}}, {"d", {"d", {"丁"}}}};
        QCOMPARE(faultsOf(faulty, {{"a", {}}, {"b", {}}, {"c", {}}}),
                 QStringList({"missing: a", "unfinished: b", "other placeholders: c", "stale: d"}));
    }

    void theSystemsFirstKnownLanguageIsFollowed()
    {
        QCOMPARE(resolved(systemLanguage, {"la-VA", "zh-Hans-CN", "en-US"}), *languageOfCode("zh_CN"));
        QCOMPARE(resolved(systemLanguage, {"en-GB", "zh-CN"}), *languageOfCode("en"));
        QCOMPARE(resolved(systemLanguage, {"la-VA"}), *languageOfCode("en"));
        QCOMPARE(resolved(*languageOfCode("en"), {"zh-CN"}), *languageOfCode("en"));
    }

private:
    Catalog inSources_;
};

FANGKUAI_TEST(TranslationsTest, QCoreApplication)
#include "TranslationsTest.moc"
