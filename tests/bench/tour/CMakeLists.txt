add_executable(bench-years EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-years PRIVATE fangkuai_driver)
