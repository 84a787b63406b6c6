add_executable(bench-journey main.cpp)
target_link_libraries(bench-journey PRIVATE fangkuai_bot_support fangkuai_journey)
