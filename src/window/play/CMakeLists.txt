fangkuai_add_library(play_room MOC UIC
    SOURCES BoardButtons.cpp Confirmations.cpp KeyList.cpp LiveScenes.cpp MashGuard.cpp MatchSummary.cpp Milestones.cpp
            PauseCard.cpp PlayPage.cpp ResultCard.cpp ResultPicture.cpp SealNews.cpp StageCard.cpp StagePointer.cpp
            WarmUpPage.cpp
    LINKS fangkuai_achievements fangkuai_practice_room fangkuai_replays)
