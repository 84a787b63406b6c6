fangkuai_add_library(study MOC UIC
    SOURCES ReviewPanel.cpp Timeline.cpp ViewerPage.cpp
    LINKS fangkuai_kit)
