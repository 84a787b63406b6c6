#include "support/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

// All libraries share one include root, so the compiler lets any file include any other. This test reads the source and
// the CMake files, and holds them to the layers that docs/architecture.md draws.

namespace {

const QString sourceRoot = QStringLiteral(FANGKUAI_SOURCE_DIR "/src/");

/// The other groups that each group may use.
const QMap<QString, QStringList> groupsBelow{
    {"base", {}},
    {"game", {}},
    {"ai", {"game"}},
    {"data", {"base", "game", "ai"}},
    {"platform", {"base", "game"}},
    {"play", {"base", "game", "ai", "data", "platform"}},
    {"window", {"base", "game", "ai", "data", "platform", "play"}},
    {"app", {"base", "game", "ai", "data", "platform", "play", "window"}},
    {"cli", {"base", "game", "ai", "data"}},
};

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The first group of every match of \a pattern.
QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList captures;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        captures << match.captured(1);
    return captures;
}

QString groupOf(const QString& folder)
{
    return folder.section('/', 0, 0);
}

struct Folder {
    QString cmake;
    QString library;
    /// The other folders whose libraries its CMake file names.
    QSet<QString> links;
    /// Each other folder that it includes from, with one file that does so.
    QMap<QString, QString> includes;
    QStringList qtHeaders;
};

QMap<QString, Folder> readFolders()
{
    QMap<QString, Folder> folders;
    for (QDirIterator files(sourceRoot, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = QDir(sourceRoot).relativeFilePath(file.path());
        const QString text = textOf(file.filePath());
        Folder& folder = folders[name];
        for (const QString& included : capturesIn(text, R"(#include "([^"]+)/[^/"]+")"))
            folder.includes[included] = file.fileName();
        folder.includes.remove(name);
        folder.qtHeaders << capturesIn(text, R"(#include <(Q\w+))");
    }

    QMap<QString, QString> folderOfLibrary;
    for (auto&& [name, folder] : folders.asKeyValueRange()) {
        folder.cmake = textOf(sourceRoot + name + "/CMakeLists.txt");
        folder.library = capturesIn(folder.cmake, R"(fangkuai_add_library\((\w+))").value(0);
        folderOfLibrary[folder.library] = name;
    }
    for (Folder& folder : folders) {
        for (const QString& library : capturesIn(folder.cmake, R"(fangkuai_(\w+))")) {
            if (library != folder.library && folderOfLibrary.contains(library))
                folder.links << folderOfLibrary[library];
        }
    }
    return folders;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

    const QMap<QString, Folder> folders_ = readFolders();
    /// As the top CMake file lists them.
    const QStringList order_ = capturesIn(textOf(FANGKUAI_SOURCE_DIR "/CMakeLists.txt"), R"(folder IN ITEMS([^)]+))")
                                   .value(0)
                                   .simplified()
                                   .split(' ');

    /// All that \a name links, directly or not.
    [[nodiscard]] QSet<QString> linkedBy(const QString& name) const
    {
        QSet<QString> linked;
        for (QStringList open{name}; !open.isEmpty();) {
            const QSet<QString> fresh = folders_[open.takeLast()].links - linked;
            linked += fresh;
            open += fresh.values();
        }
        return linked;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : folders_.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void initTestCase() { QCOMPARE(QSet(order_.begin(), order_.end()), QSet(folders_.keyBegin(), folders_.keyEnd())); }

    void aFolderIncludesOnlyWhatItLinks()
    {
        QFETCH_GLOBAL(const QString, name);
        const QSet<QString> linked = linkedBy(name);
        const Folder folder = folders_[name];
        for (const auto& [included, file] : folder.includes.asKeyValueRange())
            QVERIFY2(linked.contains(included), qPrintable(file + " includes from " + included));
    }

    void aFolderLinksOnlyWhatItIncludes()
    {
        QFETCH_GLOBAL(const QString, name);
        const Folder folder = folders_[name];
        for (const QString& link : folder.links)
            QVERIFY2(folder.includes.contains(link), qPrintable("nothing is included from " + link));
    }

    void linksPointDownward()
    {
        QFETCH_GLOBAL(const QString, name);
        QVERIFY(groupsBelow.contains(groupOf(name)));
        for (const QString& link : linkedBy(name)) {
            QVERIFY2(order_.indexOf(link) < order_.indexOf(name), qPrintable(link + " is a higher layer"));
            QVERIFY2(groupOf(link) == groupOf(name) || groupsBelow[groupOf(name)].contains(groupOf(link)),
                     qPrintable(link + " is in a group that it may not use"));
        }
    }

    void theRulesAndTheSearchesHaveNoQt()
    {
        QFETCH_GLOBAL(const QString, name);
        const bool mayHaveQt = groupOf(name) != "game" && groupOf(name) != "ai";
        QVERIFY2(mayHaveQt || folders_[name].qtHeaders.isEmpty(), qPrintable(folders_[name].qtHeaders.join(' ')));
        QVERIFY(mayHaveQt || !folders_[name].cmake.contains("Qt6::"));
    }

    void onlyTheWindowHasWidgets()
    {
        QFETCH_GLOBAL(const QString, name);
        QVERIFY(groupOf(name) == "window" || !folders_[name].cmake.contains("Qt6::Widgets"));
    }

    /// The practice panel stands beside the board of the play page, so it is the one exception.
    void noRoomUsesAnother()
    {
        QFETCH_GLOBAL(const QString, name);
        const auto isRoom = [this](const QString& folder) { return folders_[folder].library.endsWith("_room"); };
        for (const QString& link : linkedBy(name))
            QVERIFY2(!isRoom(name) || !isRoom(link) || (name == "window/play" && link == "window/practice"),
                     qPrintable(link));
    }
};

FANGKUAI_TEST(LayersTest, QCoreApplication)
#include "LayersTest.moc"
