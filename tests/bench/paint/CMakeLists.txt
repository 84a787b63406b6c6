add_executable(bench-paint EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-paint PRIVATE fangkuai_driver)
