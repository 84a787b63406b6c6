fangkuai_add_library(home_room MOC UIC
    SOURCES GameCard.cpp HomePage.cpp IntervalBox.cpp Logo.cpp Offers.cpp
    LINKS fangkuai_kit fangkuai_session)
