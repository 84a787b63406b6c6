if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
find_package(X11 QUIET)
if(NOT (TARGET X11::Xdamage AND TARGET X11::Xext AND TARGET X11::Xtst))
    return()
endif()

add_executable(xprobe EXCLUDE_FROM_ALL Camera.cpp Desktop.cpp Program.cpp xprobe.cpp)
target_include_directories(xprobe PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(xprobe PRIVATE fangkuai_options X11::X11 X11::Xdamage X11::Xext X11::Xtst)

add_executable(qt-floor EXCLUDE_FROM_ALL qt-floor.cpp)
target_link_libraries(qt-floor PRIVATE fangkuai_options Qt6::Widgets)
