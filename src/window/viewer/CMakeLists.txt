fangkuai_add_library(viewer_room MOC UIC
    SOURCES MistakesPanel.cpp MomentList.cpp ReferenceRace.cpp ReviewPanel.cpp SeverityMark.cpp TempoPanel.cpp
            Timeline.cpp VerdictPanel.cpp ViewerPage.cpp
    LINKS fangkuai_kit fangkuai_replays)
