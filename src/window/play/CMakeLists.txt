fangkuai_add_library(play MOC UIC
    SOURCES BoardButtons.cpp Emblem.cpp IconButton.cpp KeyList.cpp LiveScenes.cpp MashGuard.cpp Milestones.cpp
            PauseCard.cpp PlayPage.cpp Postcard.cpp PracticePanel.cpp ResultCard.cpp
    LINKS fangkuai_kit)
