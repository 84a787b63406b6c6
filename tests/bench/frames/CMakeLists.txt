add_executable(bench-frames EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-frames PRIVATE fangkuai_driver)
