fangkuai_add_library(custom_room MOC UIC
    SOURCES CustomForm.cpp CustomPage.cpp KeptGames.cpp
    LINKS fangkuai_kit fangkuai_session)
