#include "base/Translations.h"
#include "support/Suite.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QCommandLineParser>
#include <QContextMenuEvent>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSaveFile>
#include <QScrollBar>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeView>

#include <cerrno>
#include <functional>

using namespace fangkuai;

namespace {

/// Returns those of \a texts that have an English word. A mnemonic and a menu's shortcut do not count.
QString englishAmong(const QStringList& texts)
{
    static const QRegularExpression word(R"(^[^\t]*[A-Za-z]{2})");
    return texts.filter(word).join('\n');
}

/// Returns all that \a root and its children show, or tell a screen reader.
QStringList textsOf(QWidget& root)
{
    QStringList texts;
    for (const QAction* action : root.findChildren<QAction*>() + root.actions())
        texts << action->text();
    for (QWidget* widget : root.findChildren<QWidget*>() + QWidgetList{&root}) {
        texts << widget->windowTitle() << widget->toolTip() << widget->accessibleName()
              << widget->accessibleDescription();
        if (const auto* label = qobject_cast<QLabel*>(widget))
            texts << label->text();
        if (const auto* button = qobject_cast<QAbstractButton*>(widget))
            texts << button->text();
        if (const QAccessibleActionInterface* actions =
                QAccessible::queryAccessibleInterface(widget)->actionInterface()) {
            for (const QString& name : actions->actionNames())
                texts << actions->localizedActionName(name) << actions->localizedActionDescription(name);
        }
    }
    texts.removeAll(QString());
    return texts;
}

/// Returns the texts of the menu or message box that \a open brings up, and closes it. Qt runs some of those in an
/// event loop of their own, so they are read from a timer.
QStringList textsOpenedBy(const std::function<void()>& open)
{
    QStringList texts;
    QTimer reader;
    reader.callOnTimeout([&] {
        QWidget* opened = QApplication::activePopupWidget();
        if (opened == nullptr)
            opened = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (opened != nullptr) {
            texts = textsOf(*opened);
            opened->close();
        }
    });
    reader.start();
    open();
    return QTest::qWaitFor([&] { return !texts.isEmpty(); }) ? texts : QStringList{"nothing was opened"};
}

QStringList contextMenuOf(QWidget& widget)
{
    return textsOpenedBy([&] {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, widget.mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(&widget, &event);
    });
}

} // namespace

/// The words that come from Qt, and not from our sources, are in Chinese too.
class QtStringsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        // The file dialog remembers its sidebar and its folders in the user's settings.
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path());
    }

    void init() { translations_.use(*languageOfCode("zh_CN")); }

    void noCatalogOfQtsIsBuiltIn()
    {
        QCOMPARE(QDir(":/translations").entryList({"qt*"}), QStringList());
        QCOMPARE(QCoreApplication::translate("QColorDialog", "Select Color"), "Select Color");
    }

    void standardButtonsFollowTheLanguageBothWays()
    {
        QDialogButtonBox box(~QDialogButtonBox::StandardButtons());
        QVERIFY(box.buttons().size() > 10);
        QCOMPARE(englishAmong(textsOf(box)), "");
        translations_.use(*languageOfCode("en"));
        QTRY_VERIFY(textsOf(box).contains("Restore Defaults"));
    }

    void contextMenusOfFields()
    {
        QLineEdit line;
        QPlainTextEdit text;
        QSpinBox number;
        QScrollBar upright(Qt::Vertical);
        QScrollBar level(Qt::Horizontal);
        for (QWidget* widget : QWidgetList{&line, text.viewport(), &number, &upright, &level}) {
            widget->window()->show();
            QCOMPARE(englishAmong(contextMenuOf(*widget)), "");
        }
    }

    void whatAScreenReaderIsTold()
    {
        QWidget window;
        new QComboBox(&window);
        new QSpinBox(&window);
        new QTabBar(&window);
        const QStringList texts = textsOf(window);
        QVERIFY(texts.size() > 10);
        QCOMPARE(englishAmong(texts), "");
    }

    void theFileDialogWithItsMenusAndMessages_data()
    {
        QTest::addColumn<QFileDialog::AcceptMode>("mode");
        QTest::addColumn<QString>("doubtfulName");
        QTest::newRow("opening a missing file") << QFileDialog::AcceptOpen << "没有";
        QTest::newRow("saving over a file") << QFileDialog::AcceptSave << "已有";
    }

    void theFileDialogWithItsMenusAndMessages()
    {
        QFETCH(const QFileDialog::AcceptMode, mode);
        QFETCH(const QString, doubtfulName);
        const QTemporaryDir folder;
        QVERIFY(QFile(folder.filePath("已有")).open(QIODevice::WriteOnly));
        QFileDialog dialog(nullptr, {}, folder.path());
        dialog.setAcceptMode(mode);
        dialog.setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
        dialog.setViewMode(QFileDialog::Detail);
        dialog.show();
        QCOMPARE(englishAmong(textsOf(dialog) << dialog.nameFilters()), "");

        auto* files = dialog.findChild<QTreeView*>();
        for (int column = 0; column < files->model()->columnCount(); ++column)
            QCOMPARE(englishAmong({files->model()->headerData(column, Qt::Horizontal).toString()}), "");
        QCOMPARE(englishAmong(contextMenuOf(*files->viewport())), "");
        const auto* sidebar = dialog.findChild<QAbstractItemView*>("sidebar");
        QCOMPARE(englishAmong({sidebar->model()->index(0, 0).data().toString()}), "");
        QCOMPARE(englishAmong(contextMenuOf(*sidebar->viewport())), "");

        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(doubtfulName);
        QCOMPARE(englishAmong(textsOpenedBy([&] { static_cast<QDialog&>(dialog).accept(); })), "");

        QTRY_COMPARE(files->model()->rowCount(files->rootIndex()), 1);
        files->setCurrentIndex(files->model()->index(0, 0, files->rootIndex()));
        auto* remove = dialog.findChild<QAction*>("qt_delete_action");
        remove->setEnabled(true); // Qt enables it only as the menu of a file opens.
        QCOMPARE(englishAmong(textsOpenedBy([&] { remove->trigger(); })), "");
    }

    void keysAreNamedAsOnAChineseKeyboard()
    {
        QStringList names;
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Up,
                                  Qt::Key_Right, Qt::Key_Down, Qt::Key_Menu, Qt::Key_VolumeUp, Qt::Key_MediaPlay})
            names << QKeySequence(key).toString(QKeySequence::NativeText);
        QCOMPARE(englishAmong(names), "");
        QCOMPARE(QKeySequence(Qt::CTRL | Qt::Key_Tab).toString(QKeySequence::NativeText), "Ctrl+Tab");
    }

    void errorsOfFilesAndOfInput()
    {
        const QTemporaryDir folder;
        QStringList errors;
        for (const int code : {EACCES, EMFILE, ENOENT, ENOSPC})
            errors << qt_error_string(code);

        QFile missing(folder.filePath("missing"));
        QVERIFY(!missing.rename(folder.filePath("other")));
        QFile openedFolder(folder.path());
        QVERIFY(!openedFolder.open(QIODevice::ReadOnly));
        QSaveFile savedFolder(folder.path());
        QVERIFY(!savedFolder.open(QIODevice::WriteOnly));
        errors << missing.errorString() << openedFolder.errorString() << savedFolder.errorString();

        for (const char* json : {"{", "[", R"({"a" 1})", "[1 2]", "[x]", "[1", "[\"a", R"({"a": 1,})", "{} {}"}) {
            QJsonParseError error{};
            QVERIFY(QJsonDocument::fromJson(json, &error).isNull());
            errors << error.errorString();
        }
        for (const QStringList& arguments : {QStringList{"", "-x"}, {"", "-x", "-y"}, {"", "-n"}, {"", "--f=1"}}) {
            QCommandLineParser parser;
            parser.addOptions({{"n", "", "N"}, {"f", ""}});
            QVERIFY(!parser.parse(arguments));
            errors << parser.errorText();
        }
        QCOMPARE(englishAmong(errors), "");
    }

private:
    QTemporaryDir settings_;
    Translations translations_;
};

FANGKUAI_TEST(QtStringsTest, QApplication)
#include "QtStringsTest.moc"
