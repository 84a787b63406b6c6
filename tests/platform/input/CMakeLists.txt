fangkuai_add_tests(input
    TESTS InputTest WindowsKeysTest
    LINKS fangkuai_engine)

get_target_property(definitions fangkuai_input COMPILE_DEFINITIONS)
if("FANGKUAI_WAYLAND" IN_LIST definitions)
    fangkuai_add_tests(wayland TESTS WaylandLayoutTest LINKS fangkuai_input)
    # Qt's Wayland plugins leak, some in libraries that are unloaded before a suppression could name them.
    set_property(TEST WaylandLayoutTest APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
