fangkuai_add_test(CommandLineTest)
target_compile_definitions(CommandLineTest PRIVATE FANGKUAI_CLI="$<TARGET_FILE:fangkuai-cli>")
add_dependencies(CommandLineTest fangkuai-cli)
