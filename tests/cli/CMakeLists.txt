fangkuai_add_tests(cli
    TESTS CommandLineTest ImportCommandTest PcCommandTest PuzzleCommandTest ReviewCommandTest
    LINKS fangkuai_bot_support fangkuai_coach fangkuai_content fangkuai_formats)
target_compile_definitions(cli-tests PRIVATE
    FANGKUAI_CLI="$<TARGET_FILE:fangkuai-cli>" FANGKUAI_TBP="$<TARGET_FILE:fangkuai-tbp>")
add_dependencies(cli-tests fangkuai-cli fangkuai-tbp)
