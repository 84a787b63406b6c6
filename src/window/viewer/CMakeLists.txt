fangkuai_add_library(viewer_room MOC UIC
    SOURCES ClipBar.cpp MeButton.cpp MistakesPanel.cpp MomentList.cpp ReferenceRace.cpp ReplayFootage.cpp
            ReviewPanel.cpp RoundsPage.cpp RoundsPanel.cpp SeverityMark.cpp Stretch.cpp TempoPanel.cpp Timeline.cpp
            TranscriptScene.cpp VerdictPanel.cpp ViewerPage.cpp ViewerScenes.cpp
    LINKS fangkuai_kit fangkuai_replays)
