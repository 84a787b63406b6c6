fangkuai_add_library(home_room MOC UIC
    SOURCES GameCard.cpp HomeItems.cpp HomePage.cpp IntervalBox.cpp Logo.cpp PlayersPage.cpp
    LINKS fangkuai_kit fangkuai_session)
