fangkuai_add_library(formats HOT
    SOURCES BotProtocol.cpp Fields.cpp FileInput.cpp Fumen.cpp FumenCode.cpp FumenComments.cpp FumenField.cpp
            FumenReader.cpp FumenReplay.cpp FumenWriter.cpp JsonInput.cpp LineSplitter.cpp PatternText.cpp
            ReplayHeader.cpp ReplayLines.cpp ReplayReader.cpp ReplayValues.cpp ReplayWriter.cpp Scenario.cpp
            StateJson.cpp
    LINKS fangkuai_base fangkuai_moves fangkuai_replay fangkuai_solver)
