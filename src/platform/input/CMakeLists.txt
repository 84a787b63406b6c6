# KeyStamper and ShiftKeys serve Windows alone, but are built and tested everywhere.
fangkuai_add_library(input MOC
    SOURCES Bindings.cpp Gamepads.cpp Key.cpp KeyboardWatcher.cpp KeyLabels.cpp KeyStamper.cpp PadFilter.cpp
            PadPoller.cpp ShiftKeys.cpp
    LINKS fangkuai_base fangkuai_core Qt6::Gui)

if(TARGET fangkuai_sdl)
    target_sources(fangkuai_input PRIVATE SdlPads.cpp)
    target_link_libraries(fangkuai_input PRIVATE fangkuai_sdl)
else()
    target_sources(fangkuai_input PRIVATE NoPads.cpp)
endif()

if(WIN32)
    target_sources(fangkuai_input PRIVATE KeyboardLayoutWindows.cpp KeyboardWatcherWindows.cpp)
    return()
endif()

target_sources(fangkuai_input PRIVATE KeyboardLayoutUnix.cpp)
find_package(PkgConfig)
if(PkgConfig_FOUND AND QT_FEATURE_xcb)
    pkg_check_modules(XKB IMPORTED_TARGET xkbcommon-x11 xcb xcb-xkb)
endif()
if(NOT XKB_FOUND)
    return()
endif()
target_sources(fangkuai_input PRIVATE KeyboardWatcherX11.cpp XkbLayout.cpp)
target_link_libraries(fangkuai_input PRIVATE PkgConfig::XKB)
target_compile_definitions(fangkuai_input PRIVATE FANGKUAI_XKB)

option(FANGKUAI_WAYLAND "Name keys by their layout under native Wayland, if libwayland is found" ON)
if(FANGKUAI_WAYLAND)
    pkg_check_modules(WAYLAND IMPORTED_TARGET wayland-client)
endif()
if(NOT FANGKUAI_WAYLAND OR NOT WAYLAND_FOUND)
    return()
endif()
if(Qt6_VERSION VERSION_LESS 6.5)
    # Only a private header of this Qt tells its Wayland connection.
    find_path(QT_QPA_INCLUDE_DIR qpa/qplatformnativeinterface.h HINTS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} NO_CACHE)
    if(NOT QT_QPA_INCLUDE_DIR)
        message(STATUS "Building without Qt's private headers: keys have their US names under native Wayland")
        return()
    endif()
    target_include_directories(fangkuai_input SYSTEM PRIVATE ${QT_QPA_INCLUDE_DIR})
endif()
target_sources(fangkuai_input PRIVATE KeyboardWatcherWayland.cpp)
target_link_libraries(fangkuai_input PRIVATE PkgConfig::WAYLAND)
target_compile_definitions(fangkuai_input PRIVATE FANGKUAI_WAYLAND)
