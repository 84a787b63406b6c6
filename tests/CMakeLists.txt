find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_subdirectory(support)

set(test_environment
    QT_QPA_PLATFORM=offscreen DBUS_SESSION_BUS_ADDRESS=disabled: SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8 LANGUAGE=
    LSAN_OPTIONS=print_suppressions=0:suppressions=${PROJECT_SOURCE_DIR}/tests/leaks.supp)

# The tests' time is spent in the libraries, so optimising them only slows the build.
set(unoptimised $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
add_executable(test-headers)
target_compile_options(test-headers PRIVATE ${unoptimised})
fangkuai_precompile(test-headers)

# The program NAME-tests, from a file for each class in TESTS. They need no display, and read no setting of the user's.
function(fangkuai_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TESTS;SOURCES;LINKS")
    list(TRANSFORM arg_TESTS APPEND .cpp OUTPUT_VARIABLE files)
    add_executable(${name}-tests ${files} ${arg_SOURCES})
    set_target_properties(${name}-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}-tests PRIVATE fangkuai_suite fangkuai_support ${arg_LINKS})
    target_compile_options(${name}-tests PRIVATE ${unoptimised})
    if(MINGW)
        # Unoptimised, the window's tests have more sections than an ordinary Windows object file can hold.
        target_compile_options(${name}-tests PRIVATE -Wa,-mbig-obj)
    endif()
    fangkuai_reuse_headers(${name}-tests test-headers)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM test)
        add_test(NAME ${test} COMMAND ${name}-tests ${test})
        set_tests_properties(${test} PROPERTIES ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

foreach(folder IN ITEMS
        base
        game/core game/replay
        ai/bot ai/moves ai/solver ai/exercises ai/coach
        data/formats data/import data/content data/profile data/journey data/storage
        platform/audio platform/input platform/desktop platform/net
        play/engine play/replays play/session play/training play/sound
        window window/board
        layers walk program cli fuzz)
    add_subdirectory(${folder})
endforeach()

# A debug build's times would mean nothing, so there the benchmarks are only linted.
if(CMAKE_BUILD_TYPE STREQUAL Debug)
    set(only_if_asked EXCLUDE_FROM_ALL)
endif()
foreach(benchmark IN ITEMS
        animals bot clips frames handicap import journey medals paint people puzzles replay review solver style tour
        window)
    add_subdirectory(bench/${benchmark} ${only_if_asked})
endforeach()

# This comes last, since it sets the link options of a test and of a benchmark.
add_subdirectory(tsan)
