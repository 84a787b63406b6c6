# KeyStamper and ShiftKeys serve Windows alone, but are built and tested everywhere.
fangkuai_add_library(devices MOC
    SOURCES Bindings.cpp InputRouter.cpp Key.cpp KeyboardWatcher.cpp KeyLabels.cpp KeyStamper.cpp ShiftKeys.cpp
            ShortcutGuard.cpp
    LINKS fangkuai_engine Qt6::Gui)

if(WIN32)
    target_sources(fangkuai_devices PRIVATE
        KeyboardLayoutWindows.cpp KeyboardWatcherWindows.cpp SystemShortcutsWindows.cpp)
    return()
endif()

target_sources(fangkuai_devices PRIVATE KeyboardLayoutUnix.cpp)
find_package(PkgConfig)
if(PkgConfig_FOUND AND QT_FEATURE_xcb)
    pkg_check_modules(XKB IMPORTED_TARGET xkbcommon-x11 xcb xcb-xkb)
endif()
if(NOT XKB_FOUND)
    return()
endif()
target_sources(fangkuai_devices PRIVATE KeyboardWatcherX11.cpp XkbLayout.cpp)
target_link_libraries(fangkuai_devices PRIVATE PkgConfig::XKB)
target_compile_definitions(fangkuai_devices PRIVATE FANGKUAI_XKB)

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
    target_include_directories(fangkuai_devices SYSTEM PRIVATE ${QT_QPA_INCLUDE_DIR})
endif()
target_sources(fangkuai_devices PRIVATE KeyboardWatcherWayland.cpp)
target_link_libraries(fangkuai_devices PRIVATE PkgConfig::WAYLAND)
target_compile_definitions(fangkuai_devices PRIVATE FANGKUAI_WAYLAND)
