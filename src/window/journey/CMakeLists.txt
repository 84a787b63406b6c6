fangkuai_add_library(journey_room MOC
    SOURCES Album.cpp JourneyPage.cpp Paintings.cpp ScrollLayout.cpp ScrollPainter.cpp ScrollView.cpp StopPanel.cpp
    LINKS fangkuai_kit fangkuai_session fangkuai_training)
