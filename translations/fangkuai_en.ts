<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
</context>
<context>
    <name>Offers</name>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n passed</numerusform>
            <numerusform>%n passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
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
    <name>fangkuai::StatisticsDialog</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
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
