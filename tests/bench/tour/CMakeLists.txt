add_executable(bench-tour EXCLUDE_FROM_ALL Commands.cpp Controls.cpp Inputs.cpp OldHome.cpp Starts.cpp Stopwatch.cpp
    Tour.cpp main.cpp)
target_link_libraries(bench-tour PRIVATE fangkuai_driver fangkuai_import_support)
target_compile_definitions(bench-tour PRIVATE FANGKUAI_CLI="$<TARGET_FILE:fangkuai-cli>")
add_dependencies(bench-tour fangkuai-cli)
