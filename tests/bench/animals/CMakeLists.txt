add_executable(bench-animals main.cpp)
target_link_libraries(bench-animals PRIVATE fangkuai_bot_support Threads::Threads)
