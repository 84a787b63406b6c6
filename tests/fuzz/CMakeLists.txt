# The targets are built always, so that the tests can run the inputs in found/ through them.
fangkuai_add_library(fuzz_targets
    SOURCES Commands.cpp Peer.cpp Readers.cpp
    LINKS fangkuai_content fangkuai_import fangkuai_net fangkuai_profile fangkuai_support)

fangkuai_add_tests(fuzz TESTS FoundInputsTest LINKS fangkuai_fuzz_targets)

if(FANGKUAI_FUZZ)
    add_custom_target(fuzzers)
    foreach(target Replay Commands Scenario Fumen Import Custom Peer)
        string(TOLOWER fuzz-${target} program)
        add_executable(${program} main.cpp)
        target_link_libraries(${program} PRIVATE fangkuai_fuzz_targets)
        target_link_options(${program} PRIVATE -fsanitize=fuzzer)
        target_compile_definitions(${program} PRIVATE FANGKUAI_FUZZ_TARGET=fuzz${target})
        add_dependencies(fuzzers ${program})
    endforeach()
endif()
