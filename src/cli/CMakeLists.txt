add_executable(fangkuai-cli
    main.cpp BotSession.cpp Console.cpp FumenCommand.cpp LineInput.cpp PcCommand.cpp PcQuestion.cpp PerftCommand.cpp
    PuzzleCommand.cpp ReplayCommand.cpp SimCommand.cpp TbpCommand.cpp)
target_link_libraries(fangkuai-cli PRIVATE fangkuai_formats fangkuai_language fangkuai_learn)
target_compile_definitions(fangkuai-cli PRIVATE FANGKUAI_VERSION="${PROJECT_VERSION}")
install(TARGETS fangkuai-cli)
