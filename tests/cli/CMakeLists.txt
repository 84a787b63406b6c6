fangkuai_add_test(CommandLineTest LINKS fangkuai_bot)
target_compile_definitions(CommandLineTest PRIVATE FANGKUAI_CLI="$<TARGET_FILE:fangkuai-cli>")
add_dependencies(CommandLineTest fangkuai-cli)
