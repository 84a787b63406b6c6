fangkuai_add_library(formats
    SOURCES BotProtocol.cpp Fumen.cpp LineSplitter.cpp ReplayHeader.cpp ReplayLines.cpp ReplayReader.cpp ReplayWords.cpp ReplayWriter.cpp Scenario.cpp StateJson.cpp
            Text.cpp
    LINKS fangkuai_replay Qt6::Core)
