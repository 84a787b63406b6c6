fangkuai_add_library(study MOC UIC
    SOURCES MistakesPanel.cpp MomentList.cpp TempoPanel.cpp ReviewPanel.cpp SeverityMark.cpp Target.cpp Timeline.cpp
            VerdictPanel.cpp ViewerPage.cpp
    LINKS fangkuai_kit)
