add_executable(bench-handicap main.cpp)
target_link_libraries(bench-handicap PRIVATE fangkuai_bot_support)
