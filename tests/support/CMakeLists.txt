fangkuai_add_library(support
    SOURCES RandomPlayer.cpp State.cpp TextGame.cpp
    LINKS fangkuai_replay)
target_include_directories(fangkuai_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(fangkuai_support PUBLIC FANGKUAI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
