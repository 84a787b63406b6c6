fangkuai_add_library(home MOC UIC
    SOURCES GameCard.cpp HomePage.cpp IntervalBox.cpp Logo.cpp Offers.cpp
    LINKS fangkuai_kit)
