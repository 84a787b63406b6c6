fangkuai_add_library(records_room MOC UIC
    SOURCES Axis.cpp EmptyListPrompt.cpp HighScoresPanel.cpp InsightsPanel.cpp RecordsPage.cpp RemedyBar.cpp
            ReplayListModel.cpp ReplaysPanel.cpp TrendChart.cpp
    LINKS fangkuai_kit fangkuai_replays fangkuai_session fangkuai_training)
