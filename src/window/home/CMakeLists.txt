fangkuai_add_library(home_room MOC UIC
    SOURCES DoorButton.cpp Doors.cpp GameCard.cpp GameItems.cpp GamesPage.cpp HomePage.cpp IntervalBox.cpp Logo.cpp
            NextStep.cpp NextStepButton.cpp PlayersPage.cpp
    LINKS fangkuai_kit fangkuai_session fangkuai_training)
