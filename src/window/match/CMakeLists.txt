fangkuai_add_library(match_room MOC UIC
    SOURCES AnimalPicker.cpp MatchPage.cpp NetworkPanel.cpp SeatPanel.cpp
    LINKS fangkuai_kit fangkuai_session)
