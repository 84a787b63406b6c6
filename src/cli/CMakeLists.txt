# What both programs have.
fangkuai_add_library(cli
    SOURCES BotSession.cpp Console.cpp LineInput.cpp TbpCommand.cpp
    LINKS fangkuai_bot fangkuai_formats fangkuai_people)
target_compile_definitions(fangkuai_cli PUBLIC FANGKUAI_VERSION="${PROJECT_VERSION}")

add_executable(fangkuai-cli
    main.cpp FumenCommand.cpp GameList.cpp ImportCommand.cpp PcCommand.cpp PcQuestion.cpp
    PerftCommand.cpp PuzzleCommand.cpp ReplayCommand.cpp ReviewCommand.cpp SimCommand.cpp)
target_link_libraries(fangkuai-cli PRIVATE fangkuai_cli fangkuai_content fangkuai_import)

add_executable(fangkuai-tbp TbpMain.cpp)
target_link_libraries(fangkuai-tbp PRIVATE fangkuai_cli)

install(TARGETS fangkuai-cli fangkuai-tbp)
