fangkuai_add_library(desktop MOC
    SOURCES ColourScheme.cpp InputMethod.cpp ScreenWaker.cpp
    LINKS fangkuai_base)

if(WIN32)
    target_sources(fangkuai_desktop PRIVATE ColourSchemeWindows.cpp ScreenSaverWindows.cpp SystemShortcutsWindows.cpp)
else()
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(fangkuai_desktop PRIVATE
        ColourSchemeDBus.cpp ScreenSaverDBus.cpp SystemShortcutsUnix.cpp TerminationWatcher.cpp)
    target_link_libraries(fangkuai_desktop PRIVATE Qt6::DBus)
endif()
