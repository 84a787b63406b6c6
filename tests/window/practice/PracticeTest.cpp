#include "game/core/Notation.h"
#include "data/formats/Fumen.h"
#include "support/Printing.h"
#include "support/Suite.h"
#include "support/TextGame.h"
#include "window/board/BoardWidget.h"
#include "window/Desk.h"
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

Practice& practiceOf(const Desk& desk)
{
    return desk.context().session.practice();
}

void typePieces(const Desk& desk, const QString& letters)
{
    desk.click("Edit");
    desk.find("queue")->setFocus();
    Desk::type(letters);
    Desk::tap(Qt::Key_Return);
}

void tapAll(std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys)
        Desk::tap(key);
}

void push(Desk& desk, std::initializer_list<PadButton> buttons)
{
    for (const PadButton button : buttons) {
        for (const bool down : {true, false})
            emit desk.context().gamepads.buttonChanged(0, button, down);
        desk.wait(0ms);
    }
}

void paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    Desk::tap(Qt::Key_V, Qt::ControlModifier);
}

std::vector<FumenPage> copiedPages()
{
    return std::get<std::vector<FumenPage>>(Fumen::readPages(QApplication::clipboard()->text()));
}

/// The outlined cells, as grey ones.
Board outlineIn(const Scene& scene)
{
    Board outline;
    for (int y = 0; y < Scene::mostRows; ++y) {
        for (int x = 0; x < Board::width; ++x)
            outline.set({x, y}, scene.tiles[y][x].outlined ? Cell::Garbage : Cell::Empty);
    }
    return outline;
}

bool comesToSay(const Desk& desk, const QString& words)
{
    return QTest::qWaitFor([&] { return desk.words().contains(words); }, 30'000);
}

/// The O and the I make a perfect clear.
StartingPosition twoSteps()
{
    return {boardFrom({"XXXX..XXX.", "XXXX..XXX.", "XXXXXXXXX.", "XXXXXXXXX."}), {S, O, I, Z, Z, Z, Z, Z}};
}

} // namespace

/// Practice: setting a position up, trying it again, solving, keeping and sharing it.
class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void theMousePaintsAndErasesAndEachStrokeIsUndoneWhole()
    {
        const Desk desk(GameKind::Practice);
        BoardWidget* board = &desk.board();
        QTest::mousePress(board, Qt::LeftButton, {}, board->cellRect({0, 0}).center());
        QTest::mouseMove(board, board->cellRect({5, 0}).center());
        QTest::mouseRelease(board, Qt::LeftButton, {}, board->cellRect({5, 0}).center());
        QTest::mouseClick(board, Qt::LeftButton, {}, board->cellRect({2, 0}).center());
        QVERIFY(desk.game().board() == boardFrom({"XX.XXX...."}));

        Desk::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.game().board() == boardFrom({"XXXXXX...."}));
        Desk::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.game().board() == Board());
        Desk::tap(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(desk.game().board() == boardFrom({"XXXXXX...."}));
    }

    void aBoardThatWasSetUpIsNotLostWithoutAQuestion()
    {
        Desk desk(GameKind::Practice);
        desk.context().session.practice().setBoard(boardFrom({"XX........"}));
        desk.play(GameKind::Classic);
        desk.click("Go back");
        QVERIFY(desk.game().board() == boardFrom({"XX........"}));
    }

    void theKeyboardPaintsToo()
    {
        const Desk desk(GameKind::Practice);
        Desk::tap(Qt::Key_E, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Escape})
            Desk::tap(key);
        QVERIFY(desk.game().board() == boardFrom({".X........"}));
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.game().tally().pieces, 1);
    }

    void typedPiecesComeNext()
    {
        const Desk desk(GameKind::Practice);
        typePieces(desk, "o i");
        QCOMPARE(desk.game().piece()->type, PieceType::O);
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.game().piece()->type, PieceType::I);
    }

    void piecesTypedWithNoRoomLeftWaitForRoom()
    {
        const Desk desk(GameKind::Practice);
        Practice& practice = desk.context().session.practice();
        Board tower;
        for (int y = 0; y < 23; ++y)
            tower.set({4, y}, Cell::Garbage);
        practice.setBoard(tower);
        QVERIFY(desk.game().isOver());

        practice.setQueue("TIO");
        tower.set({4, 0}, Cell::Empty); // Which makes no room yet.
        practice.setBoard(tower);
        desk.click("Edit");
        desk.click("Clear board");
        for (const PieceType type : {PieceType::T, PieceType::I, PieceType::O}) {
            QCOMPARE(desk.game().piece().value().type, type);
            Desk::tap(Qt::Key_Space);
        }
    }

    void finesseTrainingTakesAWastefulPieceBack()
    {
        const Desk desk(GameKind::Practice);
        desk.click("Train the fewest keys");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Left, Qt::Key_Space})
            Desk::tap(key);
        QCOMPARE(desk.game().tally().pieces, 0);
        QVERIFY(desk.scene().caption.endsWith("Tap\u00a0left → Drop"));
        Desk::tap(Qt::Key_Left);
        Desk::tap(Qt::Key_Space);
        QCOMPARE(desk.game().tally().pieces, 1);
    }

    void cellsTakeTheChosenColourAndTheSameColourErases()
    {
        const Desk desk(GameKind::Practice);
        practiceOf(desk).setBoard(boardFrom({"XXT......."}));
        desk.click("Edit");
        desk.clickSpoken("Paint in the colour of T");
        for (const int x : {1, 2, 3})
            QTest::mouseClick(&desk.board(), Qt::LeftButton, {}, desk.board().cellRect({x, 0}).center());
        QVERIFY(desk.game().board() == boardFrom({"XT.T......"}));
    }

    void theHoldIsSetEmptiedAndUndone()
    {
        const Desk desk(GameKind::Practice);
        desk.click("Edit");
        desk.clickSpoken("Put L in the hold");
        QCOMPARE(desk.scene().held.value().type, L);
        desk.clickSpoken("Empty the hold");
        QVERIFY(!desk.scene().held);
        Desk::tap(Qt::Key_U);
        QCOMPARE(desk.game().heldPiece(), L);
    }

    void restartReturnsToTheSetUpAtOnceAlsoAfterQuittingAndIsUndone()
    {
        Desk desk(GameKind::Practice);
        practiceOf(desk).setBoard(boardFrom({"XX........"}));
        practiceOf(desk).setHold(J);
        typePieces(desk, "TIO");
        const StartingPosition setUp = practiceOf(desk).position();
        tapAll({Qt::Key_Space, Qt::Key_C, Qt::Key_Space});
        const StartingPosition played = practiceOf(desk).position();

        desk.relaunch();
        tapAll({Qt::Key_Return, Qt::Key_Return, Qt::Key_R});
        QVERIFY(!desk.showsDialog());
        QVERIFY(practiceOf(desk).position() == setUp);
        Desk::tap(Qt::Key_U);
        QVERIFY(practiceOf(desk).position() == played);

        Desk::tap(Qt::Key_Escape);
        desk.trigger("restartAction");
        QCOMPARE(desk.state(), GameEngine::State::Running);
        QVERIFY(practiceOf(desk).position() == setUp);
    }

    void restartDealsANewBagIfAskedAndStartingAfreshEmptiesAll()
    {
        const Desk desk(GameKind::Practice);
        practiceOf(desk).load({boardFrom({"XX........"}), {T, T, T}, O});
        desk.click("Restart with new pieces");
        tapAll({Qt::Key_Space, Qt::Key_R});
        QVERIFY(desk.game().board() == boardFrom({"XX........"}));
        QVERIFY(std::ranges::count(desk.game().knownPieces(), T) <= 1);

        desk.click("Start afresh");
        tapAll({Qt::Key_Space, Qt::Key_R});
        QVERIFY(desk.game().board() == Board());
        QVERIFY(!desk.game().heldPiece());
    }

    void positionsAreKeptLoadedReplacedAndDeleted()
    {
        Desk desk(GameKind::Practice);
        const QString name = "<b>井</b> & co";
        const auto saveAs = [&](const QString& typed) {
            desk.click("Keep");
            desk.find("name")->setFocus();
            Desk::type(typed);
            Desk::tap(Qt::Key_Return);
        };
        practiceOf(desk).load(twoSteps());
        saveAs(name);
        Desk::tap(Qt::Key_Space);
        saveAs(name);
        QVERIFY(desk.words().contains("Replace \"" + name + "\"?"));
        desk.click("Go back");
        QCOMPARE(desk.state(), GameEngine::State::Running);

        desk.relaunch();
        tapAll({Qt::Key_Return, Qt::Key_Return});
        desk.click("Keep");
        QTRY_COMPARE(desk.find<QListWidget>()->count(), 1);
        QCOMPARE(desk.find<QListWidget>()->item(0)->text(), name);
        desk.click("Load");
        QVERIFY(practiceOf(desk).position() == twoSteps());

        practiceOf(desk).setHold(T);
        saveAs(name);
        desk.click("Replace");
        QCOMPARE(desk.context().notebook.positions().front().start.heldPiece, T);
        desk.click("Delete");
        QCOMPARE(desk.context().notebook.positions().size(), 1);
        desk.click("Delete");
        QVERIFY(desk.context().notebook.positions().isEmpty());
    }

    void aPastedBoardKeepsItsFullRowsUntilItIsSolved()
    {
        const Desk desk(GameKind::Practice);
        const Board board = boardFrom({"XX....XXXX", "XXXXXXXXXX", "XX....XXXX"});
        paste("Try “" + Fumen::write(StartingPosition{board, {O, O}}) + "”, it is easy.");
        QVERIFY(desk.game().board() == board);

        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(desk, "Step 1 of 2"));
        QVERIFY(desk.game().board() == boardFrom(repeated("XX....XXXX", 2)));
        desk.click("Next step");
        desk.click("Next step");
        QVERIFY(desk.words().contains("The board is clear"));
        tapAll({Qt::Key_U, Qt::Key_U, Qt::Key_U});
        QVERIFY(desk.game().board() == board);
    }

    void aBoardWithAFullRowIsKeptAsItIs()
    {
        Desk desk(GameKind::Practice);
        const Board board = boardFrom({"XX........", "XXXXXXXXXX"});
        practiceOf(desk).setBoard(board);
        desk.click("Keep");
        desk.click("Save");
        desk.relaunch();
        desk.click("Continue");
        desk.click("Resume");
        practiceOf(desk).setBoard({});
        desk.click("Keep");
        desk.click("Load");
        QVERIFY(desk.game().board() == board);
    }

    void aPerfectClearIsPlayedAlongWithAndAWrongMoveIsTakenBack()
    {
        const Desk desk(GameKind::Practice);
        practiceOf(desk).load({boardFrom(repeated("XX....XXXX", 2)), {S, O, O, Z, Z, Z}});
        desk.click("Solve");
        desk.click("Find a perfect clear");
        QVERIFY(comesToSay(desk, "Step 1 of 2\nHold first, then put the O"));
        QVERIFY(desk.scene().holdSuggested);
        const Board first = outlineIn(desk.scene());

        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.words().contains("That was another move"));
        QVERIFY(outlineIn(desk.scene()) == Board());
        desk.click("Previous step");
        QVERIFY(outlineIn(desk.scene()) == first);

        const bool isLeftFirst = first == boardFrom(repeated("..XX......", 2));
        Desk::tap(Qt::Key_C);
        QVERIFY(desk.words().contains("Step 1 of 2\nPut the O"));
        for (const bool left : {isLeftFirst, !isLeftFirst}) {
            if (left)
                tapAll({Qt::Key_Left, Qt::Key_Left});
            Desk::tap(Qt::Key_Space);
        }
        QVERIFY(desk.words().contains("The board is clear\nIt took 2 pieces."));
        Desk::tap(Qt::Key_R);
        QVERIFY(desk.words().contains("Step 1 of 2"));
        practiceOf(desk).setBoard({});
        QVERIFY(desk.words().contains("Find a perfect clear"));
    }

    void aPerfectClearIsSteppedThroughAtAnySpeedAndCopied()
    {
        Desk desk(GameKind::Practice);
        desk.context().preferences.change(
            [](Options& options) { options.handling.softDrop = Handling::instantSoftDrop; });
        desk.click("Train the fewest keys");
        typePieces(desk, "IOTSZJLIOTS");
        desk.click("Train");
        desk.find<QSlider>()->setValue(20);
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(desk, "Step 1 of 10"));
        for (int step = 0; step < 10; ++step) {
            desk.wait(100ms);
            Desk::tap(Qt::Key_Right, Qt::ControlModifier);
        }
        QVERIFY(desk.game().board() == Board());
        QCOMPARE(desk.game().tally().lines, 4);
        QCOMPARE(desk.game().level(), 20);
        QVERIFY(desk.game().handling() == desk.options().handling);
        desk.click("Previous step");
        QVERIFY(desk.words().contains("Step 10 of 10"));

        desk.click("Copy the solution");
        const std::vector<FumenPage> pages = copiedPages();
        QCOMPARE(std::ssize(pages), 11);
        QVERIFY(pages[9].board == desk.game().board());
        QVERIFY(pages[10].board == Board());
    }

    void aStepIsPlayedFromWhereverThePieceWasLeft()
    {
        const Desk desk(GameKind::Practice);
        practiceOf(desk).load({boardFrom(repeated("XX..XX..XX", 2)), {O, O}});
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(desk, "Step 1 of 2"));
        const Qt::Key toTheOtherWell = desk.scene().tiles[0][2].outlined ? Qt::Key_Right : Qt::Key_Left;
        tapAll({toTheOtherWell, toTheOtherWell});
        while (bottomRow(desk.game()) > 0)
            Desk::tap(Qt::Key_Down);
        desk.click("Next step");
        desk.click("Next step");
        QVERIFY(desk.game().board() == Board());
    }

    void noPerfectClearSaysWhatWasTriedAndNoHiddenPieceIs()
    {
        const Desk desk(GameKind::Practice);
        typePieces(desk, "SSSZZZ");
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(desk, "none with these pieces, in up to 2 rows: S S S Z Z Z."));
        practiceOf(desk).load({.board = boardFrom(repeated("X.........", 4))});
        QVERIFY(!desk.words().contains("No perfect clear"));
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(desk.words().contains("needs at least 9 pieces"));
        practiceOf(desk).setBoard(boardFrom({"X........."}));
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(desk.words().contains("odd number of cells"));
        practiceOf(desk).setBoard(boardFrom(repeated("XX........", 9)));
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(desk.words().contains("too high"));
    }

    void lookingFurtherAheadFindsOneFromTheEmptyBoardWithNoWastedKey()
    {
        const Desk desk(GameKind::Practice);
        practiceOf(desk).load({.queue = piecesOf("TSZOJLIOLTJSZI").value()});
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(desk, "Step 1 of 10"));
        for (int step = 0; step < 10; ++step)
            desk.click("Next step");
        QVERIFY(desk.game().board() == Board());
        QCOMPARE(desk.game().tally().finesseFaults, 0);

        practiceOf(desk).setHold(std::nullopt);
        typePieces(desk, "SSSZZZ");
        Desk::tap(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(comesToSay(desk, "in up to 2 rows"));
        desk.click("Look further ahead");
        const std::vector<PieceType>& searched = desk.context().session.guide().question().position.queue;
        QCOMPARE(std::ssize(searched), 11);
        QVERIFY(lettersOf(searched).starts_with("SSSZZZ"));
    }

    void theCardLeadsBackToTheWorkbenchAndPaintingShowsItsTab()
    {
        Desk desk(GameKind::Practice);
        QTest::mouseClick(&desk.board(), Qt::LeftButton, {}, desk.board().cellRect({0, 0}).center());
        QVERIFY(desk.find("colours"));
        desk.relaunch();
        desk.click("Practice");
        QVERIFY(desk.game().board() == boardFrom({"X........."}));
    }

    void aSearchThatIsStoppedOrOvertakenNeverAnswers()
    {
        const Desk desk(GameKind::Practice);
        practiceOf(desk).load(twoSteps());
        desk.click("Solve");
        const PerfectClearGuide& guide = desk.context().session.guide();
        // No event is handled between these, so the answer cannot come first.
        auto* button = desk.find<QAbstractButton>("find");
        button->click();
        QCOMPARE(button->text(), "Stop looking");
        button->click();
        QCOMPARE(guide.state(), PerfectClearGuide::State::Idle);
        button->click();
        desk.engine().press(Action::Drop);
        QTest::qWait(100);
        QCOMPARE(guide.state(), PerfectClearGuide::State::Idle);
    }

    void aPositionGoesThroughTheClipboardWithItsPieces()
    {
        const Desk desk(GameKind::Practice);
        tapAll({Qt::Key_C, Qt::Key_Space});
        const StartingPosition position = practiceOf(desk).position();
        Desk::tap(Qt::Key_C, Qt::ControlModifier);
        desk.click("Train");
        desk.click("Start afresh");
        paste("https://example.org/?" + QApplication::clipboard()->text());
        QVERIFY(practiceOf(desk).position() == position);

        paste("hello");
        QVERIFY(desk.words().contains("This is not a fumen"));
        QVERIFY(practiceOf(desk).position() == position);
    }

    void aPositionWhoseNameAnotherCopyTookStaysChosen()
    {
        Desk desk(GameKind::Practice);
        desk.click("Keep");
        Notebook(desk.home.paths).savePosition({"Position 1", {.heldPiece = PieceType::I}});
        desk.click("Save");
        desk.wait(0ms);
        const QListWidget& list = *desk.find<QListWidget>("positions");
        QCOMPARE(list.count(), 2);
        QCOMPARE(list.currentItem()->text(), "Position 2");
    }

    void aPagesPieceIsShownAndThenPlaced()
    {
        const Desk desk(GameKind::Practice);
        paste("v115@vhATLJ");
        QVERIFY(desk.words().contains("Page 1 of 1"));
        QVERIFY(outlineIn(desk.scene()) == boardFrom(repeated("....XX....", 2)));
        QCOMPARE(desk.game().piece().value().type, O);
        desk.click("Next page");
        QVERIFY(desk.game().board() == boardFrom(repeated("....OO....", 2)));
    }

    void aQuizSetsTheHoldAndSaysWhenToUseIt()
    {
        const Desk desk(GameKind::Practice);
        const FumenPiece square{O, {{{4, 0}, {4, 1}, {5, 0}, {5, 1}}}};
        paste(Fumen::write(std::vector<FumenPage>{{{}, square, "#Q=[O](T)SZ"}}));
        QCOMPARE(desk.game().heldPiece(), O);
        QVERIFY(lettersOf(desk.game().knownPieces()).starts_with("TSZ"));
        QCOMPARE(desk.scene().caption, "Hold first");
        desk.click("Next page");
        QCOMPARE(desk.game().heldPiece(), T);
        QCOMPARE(desk.game().piece().value().type, S);
    }

    void pagesAreTurnedAndPlayedAlongWith()
    {
        const Desk desk(GameKind::Practice);
        const QString comment = "<b>Then</b> " + QString("and so on ").repeated(150);
        const FumenPiece square{O, {{{4, 0}, {4, 1}, {5, 0}, {5, 1}}}};
        const FumenPiece bar{I, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}};
        paste(Fumen::write(
            std::vector<FumenPage>{{{}, square, "First"}, {boardFrom(repeated("....OO....", 2)), bar, comment}}));
        QCOMPARE(desk.find<QPlainTextEdit>()->toPlainText(), "First");
        QCOMPARE(desk.scene().tiles[0][4], (Tile{Cell::O, Tile::Look::Ghost, true, {Cell::O, Tile::Mark::strongest}}));
        tapAll({Qt::Key_Left, Qt::Key_Space});
        QVERIFY(desk.words().contains("no longer this page's"));
        Desk::tap(Qt::Key_U);

        Desk::tap(Qt::Key_Space);
        QVERIFY(desk.words().contains("Page 2 of 2"));
        QCOMPARE(desk.find<QPlainTextEdit>()->toPlainText(), comment);
        QCOMPARE(desk.game().piece().value().type, I);
        Desk::tap(Qt::Key_R);
        QVERIFY(desk.words().contains("Page 1 of 2"));

        Desk::tap(Qt::Key_Right, Qt::ControlModifier);
        tapAll({Qt::Key_Space, Qt::Key_R});
        QVERIFY(desk.game().board() == boardFrom(repeated("....OO....", 2)));
        desk.click("Put away");
        QVERIFY(outlineIn(desk.scene()) == Board());
    }

    void tabEntersThePanelAtTheOpenTab()
    {
        const Desk desk(GameKind::Practice);
        desk.click("Solve");
        tapAll({Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Space});
        QVERIFY(comesToSay(desk, "No perfect clear"));
        tapAll({Qt::Key_Escape, Qt::Key_Space});
        QCOMPARE(desk.game().tally().pieces, 1);
    }

    void aGamepadWorksEveryTab()
    {
        using enum PadButton;
        Desk desk(GameKind::Practice);
        QTRY_VERIFY(desk.window().findChild<PadInput*>());
        push(desk, {Start, Down, South, Down, Down, Down, Down, Right, Left});
        QVERIFY(desk.find("gravity")->hasFocus());

        push(desk, {Up, Up, Up, Up, Right, Down, Left, South, Down, Left, South}); // The colour of L, then painting.
        push(desk, {South, Right, RightShoulder, South, East});
        QVERIFY(desk.game().board() == boardFrom({"LX........"}));
        push(desk, {Down, Left, Left, South});
        QCOMPARE(desk.game().heldPiece(), J);
        push(desk, {Down, South, Left, South, Down, South});
        QVERIFY(lettersOf(desk.game().knownPieces()).starts_with("JZ"));

        push(desk, {Start, Down, South, Right, Right, Down, South});
        QCOMPARE(desk.context().notebook.positions().value(0).name, "Position 1");
        const StartingPosition saved = practiceOf(desk).position();
        push(desk, {East, Up});
        QCOMPARE(desk.game().tally().pieces, 1);
        push(desk, {Start, Down, South, Down, Down, South});
        QVERIFY(practiceOf(desk).position() == saved);
    }
};

FANGKUAI_TEST(PracticeTest, QApplication)
#include "PracticeTest.moc"
