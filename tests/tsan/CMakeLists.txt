if(NOT FANGKUAI_TSAN)
    return()
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    message(FATAL_ERROR "EventQueue.cpp wraps a function that Qt 6.7 has changed. Use Qt 6.4, as Debian 12 has it.")
endif()

# Every program that has a Worker gets these, the game itself included.
target_sources(fangkuai_base PRIVATE Clone.cpp EventQueue.cpp)
target_link_options(fangkuai_base INTERFACE
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)

# These programs replace operator new, so they cannot have the sanitizer's as well.
foreach(program memory-tests bench-replay)
    target_link_options(${program} PRIVATE -fno-sanitize-link-c++-runtime)
endforeach()
