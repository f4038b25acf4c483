<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AccuracyTile</name>
    <message numerus="yes">
        <source>Last %n games</source>
        <translation>
            <numerusform>Last game</numerusform>
            <numerusform>Last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Of {other}&apos;s {replies} replies, %n would lose.</source>
        <translation>
            <numerusform>Of {other}&apos;s {replies} replies, %n would lose.</numerusform>
            <numerusform>Of {other}&apos;s {replies} replies, %n would lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win within %n moves</source>
        <translation>
            <numerusform>{move} forces a win within %n move</numerusform>
            <numerusform>{move} forces a win within %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} forces a win in %n moves</source>
        <translation>
            <numerusform>{move} forces a win in %n move</numerusform>
            <numerusform>{move} forces a win in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forces a win within %n moves.</source>
        <translation>
            <numerusform>It forces a win within %n move.</numerusform>
            <numerusform>It forces a win within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forces a win in %n moves.</source>
        <translation>
            <numerusform>It forces a win in %n move.</numerusform>
            <numerusform>It forces a win in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%Ln moves</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message numerus="yes">
        <source>%Ln of {total} games are selected.</source>
        <translation>
            <numerusform>%Ln of {total} games is selected.</numerusform>
            <numerusform>%Ln of {total} games are selected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln games can be copied. Save As takes any number.</source>
        <translation>
            <numerusform>At most %Ln game can be copied. Save As takes any number.</numerusform>
            <numerusform>At most %Ln games can be copied. Save As takes any number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were copied.</source>
        <translation>
            <numerusform>%Ln of {total} games was copied.</numerusform>
            <numerusform>%Ln of {total} games were copied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of {total} games were saved.</source>
        <translation>
            <numerusform>%Ln of {total} games was saved.</numerusform>
            <numerusform>%Ln of {total} games were saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving stopped after %Ln of {total} games ({cause}).</source>
        <translation>
            <numerusform>Saving stopped after %Ln of {total} games ({cause}).</numerusform>
            <numerusform>Saving stopped after %Ln of {total} games ({cause}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln games?</source>
        <translation>
            <numerusform>Delete this game?</numerusform>
            <numerusform>Delete %Ln games?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakeTile</name>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>once</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message numerus="yes">
        <source>%Ln of {total} games were read.</source>
        <translation>
            <numerusform>%Ln of {total} games was read.</numerusform>
            <numerusform>%Ln of {total} games were read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln games were added to History.</source>
        <translation>
            <numerusform>%Ln game was added to History.</numerusform>
            <numerusform>%Ln games were added to History.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln were there already.</source>
        <translation>
            <numerusform>%Ln was there already.</numerusform>
            <numerusform>%Ln were there already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be read (the first is {fault}).</source>
        <translation>
            <numerusform>%Ln could not be read ({fault}).</numerusform>
            <numerusform>%Ln could not be read (the first is {fault}).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>{move} still wins within %n moves, but {better} looks quicker.</source>
        <translation>
            <numerusform>{move} still wins within %n move, but {better} looks quicker.</numerusform>
            <numerusform>{move} still wins within %n moves, but {better} looks quicker.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} looks strong, but {better} wins within %n moves.</source>
        <translation>
            <numerusform>{move} looks strong, but {better} wins within %n move.</numerusform>
            <numerusform>{move} looks strong, but {better} wins within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} let {other} win within %n moves, starting with {reply}.</source>
        <translation>
            <numerusform>{move} let {other} win within %n move, starting with {reply}.</numerusform>
            <numerusform>{move} let {other} win within %n moves, starting with {reply}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{other} wins within %n moves.</source>
        <translation>
            <numerusform>{other} wins within %n move.</numerusform>
            <numerusform>{other} wins within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{better} would have won within %n moves.</source>
        <translation>
            <numerusform>{better} would have won within %n move.</numerusform>
            <numerusform>{better} would have won within %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message numerus="yes">
        <source>draws</source>
        <comment>after their number</comment>
        <translation>
            <numerusform>draw</numerusform>
            <numerusform>draws</numerusform>
        </translation>
    </message>
</context>
</TS>
