if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
fangkuai_add_tests(program
    TESTS ProgramTest TwoProgramsTest
    LINKS fangkuai_net_support fangkuai_storage)
target_compile_definitions(program-tests PRIVATE
    FANGKUAI_PROGRAM="$<TARGET_FILE:fangkuai>" FANGKUAI_CLI="$<TARGET_FILE:fangkuai-cli>")
add_dependencies(program-tests fangkuai fangkuai-cli)
# The longest, and it mostly waits: so it starts first.
set_tests_properties(TwoProgramsTest PROPERTIES COST 1000)
