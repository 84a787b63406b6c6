fangkuai_add_library(practice_room MOC UIC
    SOURCES EditTools.cpp OddsDelegate.cpp OddsModel.cpp OddsPage.cpp OddsPanel.cpp PanelKeys.cpp PieceRow.cpp
            PlayTools.cpp PracticePanel.cpp SaveTools.cpp ShareTools.cpp SolveTools.cpp Tools.cpp
    LINKS fangkuai_import fangkuai_kit fangkuai_practice fangkuai_session)
