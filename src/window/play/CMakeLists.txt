fangkuai_add_library(play_room MOC UIC
    SOURCES BoardButtons.cpp Confirmations.cpp Emblem.cpp KeyList.cpp LiveScenes.cpp MashGuard.cpp MatchSummary.cpp
            Milestones.cpp PauseCard.cpp PlayPage.cpp ResultCard.cpp ResultPicture.cpp WarmUpPage.cpp
    LINKS fangkuai_practice_room fangkuai_replays)
