fangkuai_add_library(cli
    SOURCES BotSession.cpp Console.cpp FumenCommand.cpp GameList.cpp ImportCommand.cpp LineInput.cpp PcCommand.cpp
            PcQuestion.cpp PerftCommand.cpp Program.cpp PuzzleCommand.cpp ReplayCommand.cpp ReviewCommand.cpp
            SimCommand.cpp TbpCommand.cpp
    LINKS fangkuai_bot fangkuai_content fangkuai_formats fangkuai_import fangkuai_people)
target_compile_definitions(fangkuai_cli PRIVATE FANGKUAI_VERSION="${PROJECT_VERSION}")

add_executable(fangkuai-cli main.cpp)
target_link_libraries(fangkuai-cli PRIVATE fangkuai_cli)

add_executable(fangkuai-tbp TbpMain.cpp)
target_link_libraries(fangkuai-tbp PRIVATE fangkuai_cli)

install(TARGETS fangkuai-cli fangkuai-tbp)
