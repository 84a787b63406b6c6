if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS DBus)

fangkuai_add_tests(desktop
    TESTS InputMethodTest SessionBusTest
    SOURCES MockDesktop.h
    LINKS fangkuai_driver Qt6::DBus $<TARGET_NAME_IF_EXISTS:fangkuai_virtual_pad>)
