# What all of our targets have in common.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Nothing is exported. Otherwise the compiler must assume that a library may replace any function, and inlines none.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
# No library needs another built before it can compile, so all of them do at once.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# Nothing is a C++ module, and the scan would need a further tool with Clang.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The first setting spares a first build the preprocessor's extra run; the second allows precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

add_library(fangkuai_options INTERFACE)
target_include_directories(fangkuai_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(fangkuai_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
if(MSVC)
    target_compile_options(fangkuai_options INTERFACE /W4 /utf-8 $<$<BOOL:${FANGKUAI_WERROR}>:/WX>)
else()
    # Coordinates are ints, and index arrays throughout: hence no sign-conversion.
    target_compile_options(fangkuai_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
        $<$<BOOL:${FANGKUAI_WERROR}>:-Werror>)
    # Clang blames us for what libstdc++ 12 itself calls in std::stable_sort. GCC still reports our own uses.
    target_compile_options(fangkuai_options INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    # In a unity build GCC takes each source file for a header, and would warn of its anonymous namespace.
    if(CMAKE_UNITY_BUILD)
        target_compile_options(fangkuai_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
endif()

# fangkuai_optimise(TARGET LEVEL): gives a release build of the target -OLEVEL.
function(fangkuai_optimise target level)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O${level}>)
endfunction()

# Adds the static library fangkuai_NAME. Each folder of src/ has one. All share one include root, so the linker does not
# keep a folder from including what it does not link: LayersTest does.
#
# NO_QT marks the rules and the searches, which need no precompiled Qt headers and are optimised even in a debug build.
# HOT marks code whose own loops matter, such as parsing and painting. The rest mostly calls Qt, and is optimised for
# size, since players download it and page it in.
function(fangkuai_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;UIC;NO_QT;HOT" "" "SOURCES;LINKS")
    add_library(fangkuai_${name} STATIC ${arg_SOURCES})
    target_link_libraries(fangkuai_${name} PUBLIC fangkuai_options ${arg_LINKS})
    set_target_properties(fangkuai_${name} PROPERTIES AUTOMOC ${arg_MOC} AUTOUIC ${arg_UIC})
    if(NOT arg_NO_QT)
        set(level s)
        if(arg_HOT)
            set(level 2)
        endif()
        fangkuai_optimise(fangkuai_${name} ${level})
        fangkuai_reuse_headers(fangkuai_${name} fangkuai_headers_O${level})
    elseif(NOT MSVC)
        # Unoptimised, a search is too slow to keep up with a game.
        target_compile_options(fangkuai_${name} PRIVATE $<$<CONFIG:Debug>:-O1>)
        # The linker keeps its first copy of an inline function, so the optimised objects go before every library.
        target_link_libraries(fangkuai_${name} INTERFACE $<$<CONFIG:Debug>:$<TARGET_OBJECTS:fangkuai_${name}>>)
    endif()
endfunction()
