<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CoachTexts</name>
    <message numerus="yes">
        <source>This %1 shuts column %2, the only gap in %n row(s).</source>
        <translation>
            <numerusform>This %1 shuts column %2, the only gap in a row.</numerusform>
            <numerusform>This %1 shuts column %2, the only gap in %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 covers %n empty cell(s). A row with a hole cannot be cleared.</source>
        <translation>
            <numerusform>This %1 covers an empty cell. A row with a hole cannot be cleared.</numerusform>
            <numerusform>This %1 covers %n empty cells. A row with a hole cannot be cleared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears %n plain row(s), so the next quad or T-spin loses its back-to-back bonus.</source>
        <translation>
            <numerusform>This %1 clears one plain row, so the next quad or T-spin loses its back-to-back bonus.</numerusform>
            <numerusform>This %1 clears %n plain rows, so the next quad or T-spin loses its back-to-back bonus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears nothing, when %n row(s) could go.</source>
        <translation>
            <numerusform>This %1 clears nothing, when a row could go.</numerusform>
            <numerusform>This %1 clears nothing, when %n rows could go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears less than the %n row(s) that could go.</source>
        <translation>
            <numerusform>This %1 clears less than the row that could go.</numerusform>
            <numerusform>This %1 clears less than the %n rows that could go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 clears only %n row(s). Rows are worth far more four at a time.</source>
        <translation>
            <numerusform>This %1 clears only one row. Rows are worth far more four at a time.</numerusform>
            <numerusform>This %1 clears only %n rows. Rows are worth far more four at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That clears %n row(s).</source>
        <translation>
            <numerusform>That clears a row.</numerusform>
            <numerusform>That clears %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That clears %n grey row(s) %1.</source>
        <translation>
            <numerusform>That clears a grey row %1.</numerusform>
            <numerusform>That clears %n grey rows %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes no hole, and clears %n row(s) %1.</source>
        <translation>
            <numerusform>That makes no hole, and clears a row %1.</numerusform>
            <numerusform>That makes no hole, and clears %n rows %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That clears %n row(s) %1.</source>
        <translation>
            <numerusform>That clears a row %1.</numerusform>
            <numerusform>That clears %n rows %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves room for the next %n piece(s).</source>
        <translation>
            <numerusform>That leaves room for the next piece.</numerusform>
            <numerusform>That leaves room for the next %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>within %n piece(s)</source>
        <translation>
            <numerusform>within one piece</numerusform>
            <numerusform>within %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 slows the next pieces down: even the coach then clears %n grey row(s) fewer.</source>
        <translation>
            <numerusform>This %1 slows the next pieces down: even the coach then clears one grey row fewer.</numerusform>
            <numerusform>This %1 slows the next pieces down: even the coach then clears %n fewer grey rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It and the next %n piece(s) all fit without a hole.</source>
        <translation>
            <numerusform>It and the next piece both fit without a hole.</numerusform>
            <numerusform>It and the next %n pieces all fit without a hole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n hole(s) under it are mended %1.</source>
        <translation>
            <numerusform>The hole under it is mended %1.</numerusform>
            <numerusform>The %n holes under it are mended %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The price is %n hole(s) under it.</source>
        <translation>
            <numerusform>The price is a hole under it.</numerusform>
            <numerusform>The price is %n holes under it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grey row(s) were waiting, and this %1 cancels none of them.</source>
        <translation>
            <numerusform>%n grey row was waiting, and this %1 does not cancel it.</numerusform>
            <numerusform>%n grey rows were waiting, and this %1 cancels none of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That cancels %n of the waiting rows.</source>
        <translation>
            <numerusform>That cancels %n of the waiting rows.</numerusform>
            <numerusform>That cancels %n of the waiting rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fumen</name>
    <message numerus="yes">
        <source>%n further page(s) left out.</source>
        <translation>
            <numerusform>%n further page is left out.</numerusform>
            <numerusform>%n further pages are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FumenReplay</name>
    <message numerus="yes">
        <source>The game goes on, but a fumen has room for only its first %n piece(s).</source>
        <translation>
            <numerusform>The game goes on, but a fumen has room for only its first %n piece.</numerusform>
            <numerusform>The game goes on, but a fumen has room for only its first %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameTexts</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Failed at %n line(s)</source>
        <translation>
            <numerusform>Failed at %n line</numerusform>
            <numerusform>Failed at %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InsightTexts</name>
    <message numerus="yes">
        <source>It takes %n more game(s) to tell which are getting rarer.</source>
        <translation>
            <numerusform>It takes %n more game to tell which are getting rarer.</numerusform>
            <numerusform>It takes %n more games to tell which are getting rarer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mistakes in 100 pieces, over %n game(s). %1</source>
        <translation>
            <numerusform>Mistakes in 100 pieces, over %n game. %1</numerusform>
            <numerusform>Mistakes in 100 pieces, over %n games. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTexts</name>
    <message numerus="yes">
        <source>Free %n lantern(s)</source>
        <translation>
            <numerusform>Free %n lantern</numerusform>
            <numerusform>Free %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s)</source>
        <translation>
            <numerusform>Clear %n line</numerusform>
            <numerusform>Clear %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %1 lines at once, %n time(s)</source>
        <translation>
            <numerusform>Clear %1 lines at once</numerusform>
            <numerusform>Clear %1 lines at once, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Outlast the tide for %n second(s)</source>
        <translation>
            <numerusform>Outlast the tide for %n second</numerusform>
            <numerusform>Outlast the tide for %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Beat the %1 in %n round(s)</source>
        <translation>
            <numerusform>Beat the %1</numerusform>
            <numerusform>Beat the %1 %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n piece(s)</source>
        <translation>
            <numerusform>%1 with %n piece</numerusform>
            <numerusform>%1 with %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, do it with %n piece(s) or fewer.</source>
        <translation>
            <numerusform>For another star, do it with %n piece or fewer.</numerusform>
            <numerusform>For another star, do it with %n pieces or fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, do it within %n second(s).</source>
        <translation>
            <numerusform>For another star, do it within %n second.</numerusform>
            <numerusform>For another star, do it within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, clear %n line(s) on the way.</source>
        <translation>
            <numerusform>For another star, clear %n line on the way.</numerusform>
            <numerusform>For another star, clear %n lines on the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For another star, leave no more than %n dot(s).</source>
        <translation>
            <numerusform>For another star, leave no more than %n dot.</numerusform>
            <numerusform>For another star, leave no more than %n dots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n more dot(s) would have done it. Begin with the lowest ones.</source>
        <translation>
            <numerusform>Only %n more dot would have done it. Begin with the lowest ones.</numerusform>
            <numerusform>Only %n more dots would have done it. Begin with the lowest ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnTexts</name>
    <message numerus="yes">
        <source>Clear %n row(s) with one piece</source>
        <translation>
            <numerusform>Clear %n row with one piece</numerusform>
            <numerusform>Clear %n rows with one piece</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stack %n piece(s) with no hole, at most %1 high</source>
        <translation>
            <numerusform>Stack %n piece with no hole, at most %1 high</numerusform>
            <numerusform>Stack %n pieces with no hole, at most %1 high</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Clear %n row</numerusform>
            <numerusform>Clear %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %n piece(s) in a row</source>
        <translation>
            <numerusform>Clear with %n piece in a row</numerusform>
            <numerusform>Clear with %n pieces in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play the %1 now. It clears %n row(s).</source>
        <translation>
            <numerusform>Play the %1 now. It clears %n row.</numerusform>
            <numerusform>Play the %1 now. It clears %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn the T in, and clear %n row(s)</source>
        <translation>
            <numerusform>Turn the T in, and clear a row</numerusform>
            <numerusform>Turn the T in, and clear %n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuizTexts</name>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>It comes back in %n day.</numerusform>
            <numerusform>It comes back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them will come back in Today.</source>
        <translation>
            <numerusform>%n of them will come back in Today.</numerusform>
            <numerusform>%n of them will come back in Today.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReminderShelf</name>
    <message numerus="yes">
        <source>In %n day(s)</source>
        <translation>
            <numerusform>In %n day</numerusform>
            <numerusform>In %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) from your own games. Can you find a better move?</source>
        <translation>
            <numerusform>One position from your own games. Can you find a better move?</numerusform>
            <numerusform>%n positions from your own games. Can you find a better move?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultTexts</name>
    <message numerus="yes">
        <source>%1 pieces a second
%2 keys a piece
%n wasteful move(s)</source>
        <translation>
            <numerusform>%1 pieces a second
%2 keys a piece
%n wasteful move</numerusform>
            <numerusform>%1 pieces a second
%2 keys a piece
%n wasteful moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>within %n minute(s)</source>
        <translation>
            <numerusform>within %n minute</numerusform>
            <numerusform>within %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to mend.</source>
        <translation>
            <numerusform>It took %n piece to mend.</numerusform>
            <numerusform>It took %n pieces to mend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n row(s) of attack.</source>
        <translation>
            <numerusform>It cost %n row of attack.</numerusform>
            <numerusform>It cost %n rows of attack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n row(s) of big clears.</source>
        <translation>
            <numerusform>It cost %n row of big clears.</numerusform>
            <numerusform>It cost %n rows of big clears.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n cleared row(s).</source>
        <translation>
            <numerusform>It cost %n cleared row.</numerusform>
            <numerusform>It cost %n cleared rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It left the stack %n row(s) higher.</source>
        <translation>
            <numerusform>It left the stack %n row higher.</numerusform>
            <numerusform>It left the stack %n rows higher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n perfect clear(s).</source>
        <translation>
            <numerusform>You made %n perfect clear.</numerusform>
            <numerusform>You made %n perfect clears.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n T-spin(s).</source>
        <translation>
            <numerusform>You made %n T-spin.</numerusform>
            <numerusform>You made %n T-spins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n quad(s).</source>
        <translation>
            <numerusform>You made %n quad.</numerusform>
            <numerusform>You made %n quads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n row(s).</source>
        <translation>
            <numerusform>You cleared %n row.</numerusform>
            <numerusform>You cleared %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cleared %n row(s) meanwhile.</source>
        <translation>
            <numerusform>You cleared %n row meanwhile.</numerusform>
            <numerusform>You cleared %n rows meanwhile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the stack rose from row %1 to the top in %n piece(s).</source>
        <translation>
            <numerusform>the stack rose from row %1 to the top in %n piece.</numerusform>
            <numerusform>the stack rose from row %1 to the top in %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It led to %n blocked row(s).</source>
        <translation>
            <numerusform>It led to %n blocked row.</numerusform>
            <numerusform>It led to %n blocked rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you faced %1 grey rows within the last %n piece(s).</source>
        <translation>
            <numerusform>you faced %1 grey rows within the last piece.</numerusform>
            <numerusform>you faced %1 grey rows within the last %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SealTexts</name>
    <message numerus="yes">
        <source>Play %n game(s)</source>
        <translation>
            <numerusform>Play a game</numerusform>
            <numerusform>Play %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %Ln line(s)</source>
        <translation>
            <numerusform>Clear %Ln line</numerusform>
            <numerusform>Clear %Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play for %n hour(s) in all</source>
        <translation>
            <numerusform>Play for an hour in all</numerusform>
            <numerusform>Play for %n hours in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play on %n day(s)</source>
        <translation>
            <numerusform>Play on %n day</numerusform>
            <numerusform>Play on %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n day(s) running</source>
        <translation>
            <numerusform>Play %n day running</numerusform>
            <numerusform>Play %n days running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s)</source>
        <translation>
            <numerusform>Clear four lines at once</numerusform>
            <numerusform>Clear four lines at once, %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with a T-spin %n time(s)</source>
        <translation>
            <numerusform>Clear with a T-spin</numerusform>
            <numerusform>Clear with a T-spin %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear with %n piece(s) in a row</source>
        <translation>
            <numerusform>Clear with %n piece in a row</numerusform>
            <numerusform>Clear with %n pieces in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n match(es)</source>
        <translation>
            <numerusform>Win a match</numerusform>
            <numerusform>Win %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Free %n lantern(s)</source>
        <translation>
            <numerusform>Free %n lantern</numerusform>
            <numerusform>Free %n lanterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill %n picture(s)</source>
        <translation>
            <numerusform>Fill %n picture</numerusform>
            <numerusform>Fill %n pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Travel through %n place(s)</source>
        <translation>
            <numerusform>Travel through %n place</numerusform>
            <numerusform>Travel through %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n star(s)</source>
        <translation>
            <numerusform>Earn %n star</numerusform>
            <numerusform>Earn %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pass %n lesson(s)</source>
        <translation>
            <numerusform>Pass a lesson</numerusform>
            <numerusform>Pass %n lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %n puzzle(s)</source>
        <translation>
            <numerusform>Solve %n puzzle</numerusform>
            <numerusform>Solve %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shelves</name>
    <message numerus="yes">
        <source>You have played %n day(s) in a row.</source>
        <translation>
            <numerusform>You have played %n day in a row.</numerusform>
            <numerusform>You have played %n days in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your longest run is %n day(s).</source>
        <translation>
            <numerusform>Your longest run is %n day.</numerusform>
            <numerusform>Your longest run is %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), against the clock</source>
        <translation>
            <numerusform>%n line, against the clock</numerusform>
            <numerusform>%n lines, against the clock</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TranscriptScene</name>
    <message numerus="yes">
        <source>%n piece(s) before the end</source>
        <translation>
            <numerusform>%n piece before the end</numerusform>
            <numerusform>%n pieces before the end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage to come</source>
        <translation>
            <numerusform>%n row of garbage to come</numerusform>
            <numerusform>%n rows of garbage to come</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::Album</name>
    <message numerus="yes">
        <source>Opens at %n star(s)</source>
        <translation>
            <numerusform>Opens at %n star</numerusform>
            <numerusform>Opens at %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blocks · %n star(s) from stages and lessons</source>
        <translation>
            <numerusform>Blocks · %n star from stages and lessons</numerusform>
            <numerusform>Blocks · %n stars from stages and lessons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::CustomForm</name>
    <message numerus="yes">
        <source>While you practise, %1 sends %n row(s) at once.</source>
        <translation>
            <numerusform>While you practise, %1 sends %n row at once.</numerusform>
            <numerusform>While you practise, %1 sends %n rows at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::ExercisePanel</name>
    <message numerus="yes">
        <source>This chapter still has %n lesson(s) for you.</source>
        <translation>
            <numerusform>This chapter still has %n lesson for you.</numerusform>
            <numerusform>This chapter still has %n lessons for you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::InsightsPanel</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach has changed, so accuracy and mistakes leave out %Ln earlier game(s).</source>
        <translation>
            <numerusform>The coach has changed, so accuracy and mistakes leave out %Ln earlier game.</numerusform>
            <numerusform>The coach has changed, so accuracy and mistakes leave out %Ln earlier games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::KeptGames</name>
    <message numerus="yes">
        <source>There is room for %n game(s). Delete one first.</source>
        <translation>
            <numerusform>There is room for %n game. Delete one first.</numerusform>
            <numerusform>There is room for %n games. Delete one first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::MistakesPanel</name>
    <message numerus="yes">
        <source>%Ln smaller mistake(s) are not listed.</source>
        <translation>
            <numerusform>%Ln smaller mistake is not listed.</numerusform>
            <numerusform>%Ln smaller mistakes are not listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring back %Ln dismissed</source>
        <translation>
            <numerusform>Bring back %Ln dismissed</numerusform>
            <numerusform>Bring back %Ln dismissed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::OddsPanel</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solution</numerusform>
            <numerusform>%Ln solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>★ %Ln cover(s) all</source>
        <translation>
            <numerusform>★ %Ln covers all</numerusform>
            <numerusform>★ %Ln cover all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln queue(s) fail</source>
        <translation>
            <numerusform>%Ln queue fails</numerusform>
            <numerusform>%Ln queues fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These queues are too short: the board takes %n piece(s).</source>
        <translation>
            <numerusform>These queues are too short: the board takes %n piece.</numerusform>
            <numerusform>These queues are too short: the board takes %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A perfect clear with %1 of %Ln queue(s)</source>
        <translation>
            <numerusform>A perfect clear with %1 of %Ln queue</numerusform>
            <numerusform>A perfect clear with %1 of %Ln queues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::RemedyBar</name>
    <message numerus="yes">
        <source>Retry %n position(s)</source>
        <translation>
            <numerusform>Retry %n position</numerusform>
            <numerusform>Retry %n positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::ReplaysPanel</name>
    <message numerus="yes">
        <source>%Ln replay(s), taking %1</source>
        <translation>
            <numerusform>%Ln replay, taking %1</numerusform>
            <numerusform>%Ln replays, taking %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln old replay(s)?</source>
        <translation>
            <numerusform>Delete %Ln old replay?</numerusform>
            <numerusform>Delete %Ln old replays?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::SaveTools</name>
    <message numerus="yes">
        <source>There is room for %n position(s). Delete one first.</source>
        <translation>
            <numerusform>There is room for %n position. Delete one first.</numerusform>
            <numerusform>There is room for %n positions. Delete one first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::SealNews</name>
    <message numerus="yes">
        <source>%n new seal(s) in your album!</source>
        <translation>
            <numerusform>A new seal in your album!</numerusform>
            <numerusform>%n new seals in your album!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::ShareTools</name>
    <message numerus="yes">
        <source>This page sets the hold, and the first %n piece(s) of its queue.</source>
        <translation>
            <numerusform>This page sets the hold, and the first %n piece of its queue.</numerusform>
            <numerusform>This page sets the hold, and the first %n pieces of its queue.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::SolveTools</name>
    <message numerus="yes">
        <source>It took %n piece(s).</source>
        <translation>
            <numerusform>It took %n piece.</numerusform>
            <numerusform>It took %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is none with these pieces, in up to %n row(s): %1.</source>
        <translation>
            <numerusform>There is none with these pieces, in up to %n row: %1.</numerusform>
            <numerusform>There is none with these pieces, in up to %n rows: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack is too high: the search goes up to %n row(s).</source>
        <translation>
            <numerusform>The stack is too high: the search goes up to %n row.</numerusform>
            <numerusform>The stack is too high: the search goes up to %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board needs at least %n piece(s).</source>
        <translation>
            <numerusform>This board needs at least %n piece.</numerusform>
            <numerusform>This board needs at least %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::StopPanel</name>
    <message numerus="yes">
        <source>%n more star(s) to get in</source>
        <translation>
            <numerusform>%n more star to get in</numerusform>
            <numerusform>%n more stars to get in</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::TempoPanel</name>
    <message numerus="yes">
        <source>%1 of %n piece(s) took more keys than needed.</source>
        <translation>
            <numerusform>%1 of %n piece took more keys than needed.</numerusform>
            <numerusform>%1 of %n pieces took more keys than needed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fangkuai::ViewerPage</name>
    <message numerus="yes">
        <source>Copied the first %n piece(s). A fumen has no room for more.</source>
        <translation>
            <numerusform>Copied the first %n piece. A fumen has no room for more.</numerusform>
            <numerusform>Copied the first %n pieces. A fumen has no room for more.</numerusform>
        </translation>
    </message>
</context>
</TS>
