add_executable(bench-review main.cpp)
target_link_libraries(bench-review PRIVATE fangkuai_bot_support fangkuai_coach fangkuai_content)
