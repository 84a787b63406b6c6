add_executable(bench-clips EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-clips PRIVATE fangkuai_driver)
