add_executable(bench-style Bench.cpp)
target_link_libraries(bench-style PRIVATE fangkuai_bot_support)
