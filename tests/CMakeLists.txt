find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

add_subdirectory(support)

# One Qt Test program from NAME.cpp. It needs no display, and reads no setting of the user's.
function(fangkuai_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE fangkuai_support Qt6::Test ${arg_LINKS})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;DBUS_SESSION_BUS_ADDRESS=disabled:;SDL_AUDIODRIVER=dummy;LC_ALL=C.UTF-8;LANGUAGE=;LSAN_OPTIONS=print_suppressions=0:suppressions=${PROJECT_SOURCE_DIR}/tests/leaks.supp")
endfunction()

foreach(folder core replay bot solver learn formats course review engine coach net storage devices tutor desktop sdl language
               view window program cli bench/bot bench/frames bench/handicap bench/medals bench/paint bench/puzzles
               bench/replay bench/review bench/solver bench/style bench/window bench/years fuzz)
    add_subdirectory(${folder})
endforeach()
