fangkuai_add_library(play MOC UIC
    SOURCES BoardButtons.cpp EditTools.cpp Emblem.cpp IconButton.cpp KeyList.cpp LiveScenes.cpp MashGuard.cpp
            MatchSummary.cpp Milestones.cpp PanelKeys.cpp PauseCard.cpp PieceRow.cpp PlayPage.cpp PlayTools.cpp
            Postcard.cpp PracticePanel.cpp ResultCard.cpp SaveTools.cpp ShareTools.cpp SolveTools.cpp Tools.cpp
    LINKS fangkuai_kit)
