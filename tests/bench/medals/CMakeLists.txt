add_executable(bench-medals main.cpp)
target_link_libraries(bench-medals PRIVATE fangkuai_bot_support fangkuai_profile)
