#include "data/formats/Fumen.h"
#include "game/core/Notation.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/WindowDriver.h"
#include "window/board/BoardWidget.h"
#include "window/shell/PadInput.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>

using namespace fangkuai;
using namespace fangkuai::test;
using namespace std::chrono_literals;
using enum PieceType;

namespace {

Practice& practiceOf(const WindowDriver& driver)
{
    return driver.context().practiceMode.practice;
}

void typePieces(const WindowDriver& driver, const QString& letters)
{
    driver.click("Edit");
    driver.find("queue")->setFocus();
    WindowDriver::type(letters);
    WindowDriver::tap(Qt::Key_Return);
}

void tapAll(std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys)
        WindowDriver::tap(key);
}

void push(WindowDriver& driver, std::initializer_list<PadButton> buttons)
{
    for (const PadButton button : buttons) {
        for (const bool down : {true, false})
            emit driver.context().gamepads.buttonChanged(0, button, down);
        driver.wait(0ms);
    }
}

void paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    WindowDriver::tap(Qt::Key_V, Qt::ControlModifier);
}

std::vector<FumenPage> copiedPages()
{
    return std::get<std::vector<FumenPage>>(Fumen::readPages(QApplication::clipboard()->text()));
}

/// Returns a board that has a grey cell for each outlined one.
Board outlineIn(const Scene& scene)
{
    Board outline;
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; x < Board::width; ++x)
            outline.set({x, y}, scene.tiles[y][x].outlined ? Cell::Garbage : Cell::Empty);
    }
    return outline;
}

bool comesToSay(const WindowDriver& driver, const QString& words)
{
    return QTest::qWaitFor([&] { return driver.words().contains(words); }, 30'000);
}

/// Returns a position in which the O and the I make a perfect clear.
StartingPosition twoSteps()
{
    return {boardFrom({"XXXX..XXX.", "XXXX..XXX.", "XXXXXXXXX.", "XXXXXXXXX."}), {S, O, I, Z, Z, Z, Z, Z}};
}

} // namespace

/// Tests setting up, retrying, solving, saving and sharing a position in Practice.
class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void theMousePaintsAndErasesAndEachStrokeIsUndoneWhole()
    {
        const WindowDriver driver(GameKind::Practice);
        BoardWidget* board = &driver.board();
        QTest::mousePress(board, Qt::LeftButton, {}, board->cellRect({0, 0}).center());
        QTest::mouseMove(board, board->cellRect({5, 0}).center());
        QTest::mouseRelease(board, Qt::LeftButton, {}, board->cellRect({5, 0}).center());
        QTest::mouseClick(board, Qt::LeftButton, {}, board->cellRect({2, 0}).center());
        QVERIFY(driver.game().board() == boardFrom({"XX.XXX...."}));

        WindowDriver::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.game().board() == boardFrom({"XXXXXX...."}));
        WindowDriver::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.game().board() == Board());
        WindowDriver::tap(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(driver.game().board() == boardFrom({"XXXXXX...."}));
    }

    void aBoardThatWasSetUpOutlastsAnotherGame()
    {
        WindowDriver driver(GameKind::Practice);
        driver.context().practiceMode.practice.setBoard(boardFrom({"XX........"}));
        driver.play(GameKind::Classic);
        driver.play(GameKind::Practice);
        QVERIFY(driver.game().board() == boardFrom({"XX........"}));
    }

    void theKeyboardPaintsToo()
    {
        const WindowDriver driver(GameKind::Practice);
        WindowDriver::tap(Qt::Key_E, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Escape})
            WindowDriver::tap(key);
        QVERIFY(driver.game().board() == boardFrom({".X........"}));
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void typedPiecesComeNext()
    {
        const WindowDriver driver(GameKind::Practice);
        typePieces(driver, "o i");
        QCOMPARE(driver.game().piece()->type, PieceType::O);
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.game().piece()->type, PieceType::I);
    }

    void piecesTypedWithNoRoomLeftWaitForRoom()
    {
        const WindowDriver driver(GameKind::Practice);
        Practice& practice = driver.context().practiceMode.practice;
        Board tower;
        for (int y = 0; y < 23; ++y)
            tower.set({4, y}, Cell::Garbage);
        practice.setBoard(tower);
        QVERIFY(driver.game().isOver());

        practice.setQueue("TIO");
        tower.set({4, 0}, Cell::Empty); // Emptying this cell does not yet make room for a piece.
        practice.setBoard(tower);
        driver.click("Edit");
        driver.click("Clear board");
        for (const PieceType type : {PieceType::T, PieceType::I, PieceType::O}) {
            QCOMPARE(driver.game().piece().value().type, type);
            WindowDriver::tap(Qt::Key_Space);
        }
    }

    void finesseTrainingTakesAWastefulPieceBack()
    {
        const WindowDriver driver(GameKind::Practice);
        driver.click("Train finesse");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Left, Qt::Key_Space})
            WindowDriver::tap(key);
        QCOMPARE(driver.game().tally().pieces, 0);
        QVERIFY(driver.scene().caption.endsWith("Tap\u00a0left → Drop"));
        WindowDriver::tap(Qt::Key_Left);
        WindowDriver::tap(Qt::Key_Space);
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void cellsTakeTheChosenColourAndTheSameColourErases()
    {
        const WindowDriver driver(GameKind::Practice);
        practiceOf(driver).setBoard(boardFrom({"XXT......."}));
        driver.click("Edit");
        driver.clickSpoken("Paint in the colour of T");
        for (const int x : {1, 2, 3})
            QTest::mouseClick(&driver.board(), Qt::LeftButton, {}, driver.board().cellRect({x, 0}).center());
        QVERIFY(driver.game().board() == boardFrom({"XT.T......"}));
    }

    void theHoldIsSetEmptiedAndUndone()
    {
        const WindowDriver driver(GameKind::Practice);
        driver.click("Edit");
        driver.clickSpoken("Put L in the hold");
        QCOMPARE(driver.scene().held.value().type, L);
        driver.clickSpoken("Empty the hold");
        QVERIFY(!driver.scene().held);
        WindowDriver::tap(Qt::Key_U);
        QCOMPARE(driver.game().heldPiece(), L);
    }

    void restartReturnsToTheSetUpAtOnceAlsoAfterQuittingAndIsUndone()
    {
        WindowDriver driver(GameKind::Practice);
        practiceOf(driver).setBoard(boardFrom({"XX........"}));
        practiceOf(driver).setHold(J);
        typePieces(driver, "TIO");
        const StartingPosition setUp = practiceOf(driver).position();
        tapAll({Qt::Key_Space, Qt::Key_C, Qt::Key_Space});
        const StartingPosition played = practiceOf(driver).position();

        driver.relaunch();
        tapAll({Qt::Key_Return, Qt::Key_Return, Qt::Key_R});
        QVERIFY(!driver.showsDialog());
        QVERIFY(practiceOf(driver).position() == setUp);
        WindowDriver::tap(Qt::Key_U);
        QVERIFY(practiceOf(driver).position() == played);

        WindowDriver::tap(Qt::Key_Escape);
        driver.trigger("restartAction");
        QCOMPARE(driver.state(), GameEngine::State::Running);
        QVERIFY(practiceOf(driver).position() == setUp);
    }

    void restartDealsANewBagIfAskedAndStartingAfreshEmptiesAll()
    {
        const WindowDriver driver(GameKind::Practice);
        practiceOf(driver).load({boardFrom({"XX........"}), {T, T, T}, O});
        driver.click("Restart with new pieces");
        tapAll({Qt::Key_Space, Qt::Key_R});
        QVERIFY(driver.game().board() == boardFrom({"XX........"}));
        QVERIFY(std::ranges::count(driver.game().knownPieces(), T) <= 1);

        driver.click("Start afresh");
        tapAll({Qt::Key_Space, Qt::Key_R});
        QVERIFY(driver.game().board() == Board());
        QVERIFY(!driver.game().heldPiece());
    }

    void positionsAreKeptLoadedReplacedAndDeleted()
    {
        WindowDriver driver(GameKind::Practice);
        const QString name = "<b>井</b> & co";
        const auto saveAs = [&](const QString& typed) {
            driver.click("Keep");
            driver.find("name")->setFocus();
            WindowDriver::type(typed);
            WindowDriver::tap(Qt::Key_Return);
        };
        practiceOf(driver).load(twoSteps());
        saveAs(name);
        WindowDriver::tap(Qt::Key_Space);
        saveAs(name);
        QVERIFY(driver.words().contains("Replace \"" + name + "\"?"));
        driver.click("Go back");
        QCOMPARE(driver.state(), GameEngine::State::Running);

        driver.relaunch();
        tapAll({Qt::Key_Return, Qt::Key_Return});
        driver.click("Keep");
        QTRY_COMPARE(driver.find<QListWidget>()->count(), 1);
        QCOMPARE(driver.find<QListWidget>()->item(0)->text(), name);
        driver.click("Load");
        QVERIFY(practiceOf(driver).position() == twoSteps());

        practiceOf(driver).setHold(T);
        saveAs(name);
        driver.click("Replace");
        QCOMPARE(driver.context().progressStore.positions().front().start.heldPiece, T);
        driver.click("Delete");
        QCOMPARE(driver.context().progressStore.positions().size(), 1);
        driver.click("Delete");
        QVERIFY(driver.context().progressStore.positions().isEmpty());
    }

    void aPastedBoardKeepsItsFullRowsUntilItIsSolved()
    {
        const WindowDriver driver(GameKind::Practice);
        const Board board = boardFrom({"XX....XXXX", "XXXXXXXXXX", "XX....XXXX"});
        paste("Try “" + Fumen::write(StartingPosition{board, {O, O}}) + "”, it is easy.");
        QVERIFY(driver.game().board() == board);

        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(driver, "Step 1 of 2"));
        QVERIFY(driver.game().board() == boardFrom(repeated("XX....XXXX", 2)));
        driver.click("Next step");
        driver.click("Next step");
        QVERIFY(driver.words().contains("The board is clear"));
        tapAll({Qt::Key_U, Qt::Key_U, Qt::Key_U});
        QVERIFY(driver.game().board() == board);
    }

    void aBoardWithAFullRowIsKeptAsItIs()
    {
        WindowDriver driver(GameKind::Practice);
        const Board board = boardFrom({"XX........", "XXXXXXXXXX"});
        practiceOf(driver).setBoard(board);
        driver.click("Keep");
        driver.click("Save");
        driver.relaunch();
        driver.click("Continue");
        driver.click("Resume");
        practiceOf(driver).setBoard({});
        driver.click("Keep");
        driver.click("Load");
        QVERIFY(driver.game().board() == board);
    }

    void aPerfectClearIsPlayedAlongWithAndAWrongMoveIsTakenBack()
    {
        const WindowDriver driver(GameKind::Practice);
        practiceOf(driver).load({boardFrom(repeated("XX....XXXX", 2)), {S, O, O, Z, Z, Z}});
        driver.click("Solve");
        driver.click("Find a perfect clear");
        QVERIFY(comesToSay(driver, "Step 1 of 2\nHold first, then put the O"));
        QVERIFY(driver.scene().holdSuggested);
        const Board first = outlineIn(driver.scene());

        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.words().contains("That was another move"));
        QVERIFY(outlineIn(driver.scene()) == Board());
        driver.click("Previous step");
        QVERIFY(outlineIn(driver.scene()) == first);

        const bool isLeftFirst = first == boardFrom(repeated("..XX......", 2));
        WindowDriver::tap(Qt::Key_C);
        QVERIFY(driver.words().contains("Step 1 of 2\nPut the O"));
        for (const bool left : {isLeftFirst, !isLeftFirst}) {
            if (left)
                tapAll({Qt::Key_Left, Qt::Key_Left});
            WindowDriver::tap(Qt::Key_Space);
        }
        QVERIFY(driver.words().contains("The board is clear\nIt took 2 pieces."));
        WindowDriver::tap(Qt::Key_R);
        QVERIFY(driver.words().contains("Step 1 of 2"));
        practiceOf(driver).setBoard({});
        QVERIFY(driver.words().contains("Find a perfect clear"));
    }

    void aPerfectClearIsSteppedThroughAtAnySpeedAndCopied()
    {
        WindowDriver driver(GameKind::Practice);
        driver.context().preferences.change(
            [](Options& options) { options.handling.softDrop = Handling::instantSoftDrop; });
        driver.click("Train finesse");
        typePieces(driver, "IOTSZJLIOTS");
        driver.click("Train");
        driver.find<QSlider>()->setValue(20);
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(driver, "Step 1 of 10"));
        for (int step = 0; step < 10; ++step) {
            driver.wait(100ms);
            WindowDriver::tap(Qt::Key_Right, Qt::ControlModifier);
        }
        QVERIFY(driver.game().board() == Board());
        QCOMPARE(driver.game().tally().lines, 4);
        QCOMPARE(driver.game().level(), 20);
        QVERIFY(driver.game().handling() == driver.options().handling);
        driver.click("Previous step");
        QVERIFY(driver.words().contains("Step 10 of 10"));

        driver.click("Copy as fumen");
        const std::vector<FumenPage> pages = copiedPages();
        QCOMPARE(std::ssize(pages), 11);
        QVERIFY(pages[9].board == driver.game().board());
        QVERIFY(pages[10].board == Board());
    }

    void aStepIsPlayedFromWhereverThePieceWasLeft()
    {
        const WindowDriver driver(GameKind::Practice);
        practiceOf(driver).load({boardFrom(repeated("XX..XX..XX", 2)), {O, O}});
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(driver, "Step 1 of 2"));
        const Qt::Key toTheOtherWell = driver.scene().tiles[0][2].outlined ? Qt::Key_Right : Qt::Key_Left;
        tapAll({toTheOtherWell, toTheOtherWell});
        while (bottomRow(driver.game()) > 0)
            WindowDriver::tap(Qt::Key_Down);
        driver.click("Next step");
        driver.click("Next step");
        QVERIFY(driver.game().board() == Board());
    }

    void noPerfectClearSaysWhatWasTriedAndNoHiddenPieceIs()
    {
        const WindowDriver driver(GameKind::Practice);
        typePieces(driver, "SSSZZZ");
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(driver, "none with these pieces, in up to 2 rows: S S S Z Z Z."));
        practiceOf(driver).load({.board = boardFrom(repeated("X.........", 4))});
        QVERIFY(!driver.words().contains("No perfect clear"));
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.words().contains("needs at least 9 pieces"));
        practiceOf(driver).setBoard(boardFrom({"X........."}));
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.words().contains("odd number of cells"));
        practiceOf(driver).setBoard(boardFrom(repeated("XX........", 9)));
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.words().contains("too high"));
    }

    void lookingFurtherAheadFindsOneFromTheEmptyBoardWithNoWastedKey()
    {
        const WindowDriver driver(GameKind::Practice);
        practiceOf(driver).load({.queue = piecesOf("TSZOJLIOLTJSZI").value()});
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(driver, "Step 1 of 10"));
        for (int step = 0; step < 10; ++step)
            driver.click("Next step");
        QVERIFY(driver.game().board() == Board());
        QCOMPARE(driver.game().tally().finesseFaults, 0);

        practiceOf(driver).setHold(std::nullopt);
        typePieces(driver, "SSSZZZ");
        WindowDriver::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(driver, "in up to 2 rows"));
        driver.click("Look further ahead");
        const std::vector<PieceType>& searched = driver.context().practiceMode.guide.question().position.queue;
        QCOMPARE(std::ssize(searched), 11);
        QVERIFY(lettersOf(searched).starts_with("SSSZZZ"));
    }

    void theCardLeadsBackToTheWorkbenchAndPaintingShowsItsTab()
    {
        WindowDriver driver(GameKind::Practice);
        QTest::mouseClick(&driver.board(), Qt::LeftButton, {}, driver.board().cellRect({0, 0}).center());
        QVERIFY(driver.find("colours"));
        driver.relaunch();
        driver.clickThrough({"Games", "Practice"});
        QVERIFY(driver.game().board() == boardFrom({"X........."}));
    }

    void aSearchThatIsStoppedOrOvertakenNeverAnswers()
    {
        const WindowDriver driver(GameKind::Practice);
        practiceOf(driver).load(twoSteps());
        driver.click("Solve");
        const PerfectClearGuide& guide = driver.context().practiceMode.guide;
        // No event is handled between these, so the answer cannot come first.
        auto* button = driver.find<QAbstractButton>("find");
        button->click();
        QCOMPARE(button->text(), "Stop looking");
        button->click();
        QCOMPARE(guide.state(), PerfectClearGuide::State::Idle);
        button->click();
        driver.engine().press(Action::Drop);
        QTest::qWait(100);
        QCOMPARE(guide.state(), PerfectClearGuide::State::Idle);
    }

    void aPositionGoesThroughTheClipboardWithItsPieces()
    {
        const WindowDriver driver(GameKind::Practice);
        tapAll({Qt::Key_C, Qt::Key_Space});
        const StartingPosition position = practiceOf(driver).position();
        WindowDriver::tap(Qt::Key_C, Qt::ControlModifier);
        driver.click("Train");
        driver.click("Start afresh");
        paste("https://example.org/?" + QApplication::clipboard()->text());
        QVERIFY(practiceOf(driver).position() == position);

        paste("hello");
        QVERIFY(driver.words().contains("This is not a fumen"));
        QVERIFY(practiceOf(driver).position() == position);
    }

    void aPositionWhoseNameAnotherCopyTookStaysChosen()
    {
        WindowDriver driver(GameKind::Practice);
        driver.click("Keep");
        ProgressStore(driver.home.paths).savePosition({"Position 1", {.heldPiece = PieceType::I}});
        driver.click("Save");
        driver.wait(0ms);
        const QListWidget& list = *driver.find<QListWidget>("positions");
        QCOMPARE(list.count(), 2);
        QCOMPARE(list.currentItem()->text(), "Position 2");
    }

    void aPagesPieceIsShownAndThenPlaced()
    {
        const WindowDriver driver(GameKind::Practice);
        paste("v115@vhATLJ");
        QVERIFY(driver.words().contains("Page 1 of 1"));
        QVERIFY(outlineIn(driver.scene()) == boardFrom(repeated("....XX....", 2)));
        QCOMPARE(driver.game().piece().value().type, O);
        driver.click("Next page");
        QVERIFY(driver.game().board() == boardFrom(repeated("....OO....", 2)));
    }

    void aQuizSetsTheHoldAndSaysWhenToUseIt()
    {
        const WindowDriver driver(GameKind::Practice);
        const FumenPiece square{O, {{{4, 0}, {4, 1}, {5, 0}, {5, 1}}}};
        paste(Fumen::write(std::vector<FumenPage>{{{}, square, "#Q=[O](T)SZ"}}));
        QCOMPARE(driver.game().heldPiece(), O);
        QVERIFY(lettersOf(driver.game().knownPieces()).starts_with("TSZ"));
        QCOMPARE(driver.scene().caption, "Hold first");
        driver.click("Next page");
        QCOMPARE(driver.game().heldPiece(), T);
        QCOMPARE(driver.game().piece().value().type, S);
    }

    void pagesAreTurnedAndPlayedAlongWith()
    {
        const WindowDriver driver(GameKind::Practice);
        const QString comment = "<b>Then</b> " + QString("and so on ").repeated(150);
        const FumenPiece square{O, {{{4, 0}, {4, 1}, {5, 0}, {5, 1}}}};
        const FumenPiece bar{I, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}};
        paste(Fumen::write(
            std::vector<FumenPage>{{{}, square, "First"}, {boardFrom(repeated("....OO....", 2)), bar, comment}}));
        QCOMPARE(driver.find<QPlainTextEdit>()->toPlainText(), "First");
        QCOMPARE(driver.scene().tiles[0][4],
                 (Tile{Cell::O, Tile::Look::Ghost, true, {Cell::O, Tile::Mark::strongest}}));
        tapAll({Qt::Key_Left, Qt::Key_Space});
        QVERIFY(driver.words().contains("no longer this page's"));
        WindowDriver::tap(Qt::Key_U);

        WindowDriver::tap(Qt::Key_Space);
        QVERIFY(driver.words().contains("Page 2 of 2"));
        QCOMPARE(driver.find<QPlainTextEdit>()->toPlainText(), comment);
        QCOMPARE(driver.game().piece().value().type, I);
        WindowDriver::tap(Qt::Key_R);
        QVERIFY(driver.words().contains("Page 1 of 2"));

        WindowDriver::tap(Qt::Key_Right, Qt::ControlModifier);
        tapAll({Qt::Key_Space, Qt::Key_R});
        QVERIFY(driver.game().board() == boardFrom(repeated("....OO....", 2)));
        driver.click("Put away");
        QVERIFY(outlineIn(driver.scene()) == Board());
    }

    void tabEntersThePanelAtTheOpenTab()
    {
        const WindowDriver driver(GameKind::Practice);
        driver.click("Solve");
        tapAll({Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Space});
        QVERIFY(comesToSay(driver, "No perfect clear"));
        tapAll({Qt::Key_Escape, Qt::Key_Space});
        QCOMPARE(driver.game().tally().pieces, 1);
    }

    void aGamepadWorksEveryTab()
    {
        using enum PadButton;
        WindowDriver driver(GameKind::Practice);
        QTRY_VERIFY(driver.window().navigator().findChild<PadInput*>());
        push(driver, {Start, Down, South, Down, Down, Down, Down, Right, Left});
        QVERIFY(driver.find("gravity")->hasFocus());

        // This chooses the colour of L, and then starts painting.
        push(driver, {Up, Up, Up, Up, Right, Down, Left, South, Down, Left, South});
        push(driver, {South, Right, RightShoulder, South, East});
        QVERIFY(driver.game().board() == boardFrom({"LX........"}));
        push(driver, {Down, Left, Left, South});
        QCOMPARE(driver.game().heldPiece(), J);
        push(driver, {Down, South, Left, South, Down, South});
        QVERIFY(lettersOf(driver.game().knownPieces()).starts_with("JZ"));

        push(driver, {Start, Down, South, Right, Right, Down, South});
        QCOMPARE(driver.context().progressStore.positions().value(0).name, "Position 1");
        const StartingPosition saved = practiceOf(driver).position();
        push(driver, {East, Up});
        QCOMPARE(driver.game().tally().pieces, 1);
        push(driver, {Start, Down, South, Down, Down, South});
        QVERIFY(practiceOf(driver).position() == saved);
    }
};

FANGKUAI_TEST(PracticeTest, QApplication)
#include "PracticeTest.moc"
