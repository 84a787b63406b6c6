fangkuai_add_library(devices MOC
    SOURCES Bindings.cpp InputRouter.cpp Key.cpp KeyboardWatcher.cpp KeyLabels.cpp
    LINKS fangkuai_engine Qt6::Gui)

if(WIN32)
    target_sources(fangkuai_devices PRIVATE KeyboardLayoutWindows.cpp)
else()
    target_sources(fangkuai_devices PRIVATE KeyboardLayoutX11.cpp)
    find_package(PkgConfig)
    if(PkgConfig_FOUND AND QT_FEATURE_xcb)
        pkg_check_modules(XKB IMPORTED_TARGET xkbcommon-x11 xcb xcb-xkb)
    endif()
    if(XKB_FOUND)
        target_link_libraries(fangkuai_devices PRIVATE PkgConfig::XKB)
        target_compile_definitions(fangkuai_devices PRIVATE FANGKUAI_XKB)
    endif()
endif()
