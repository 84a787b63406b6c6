add_executable(bench-puzzles main.cpp)
target_link_libraries(bench-puzzles PRIVATE fangkuai_content fangkuai_support)
