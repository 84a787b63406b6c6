fangkuai_add_library(match_room MOC UIC
    SOURCES MatchPage.cpp NetworkPanel.cpp SeatPanel.cpp
    LINKS fangkuai_kit fangkuai_session)
