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
</TS>
