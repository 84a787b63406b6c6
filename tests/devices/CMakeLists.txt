fangkuai_add_test(InputTest LINKS fangkuai_devices)
fangkuai_add_test(WindowsKeysTest LINKS fangkuai_devices)

get_target_property(definitions fangkuai_devices COMPILE_DEFINITIONS)
if("FANGKUAI_WAYLAND" IN_LIST definitions)
    fangkuai_add_test(WaylandLayoutTest LINKS fangkuai_devices)
endif()
