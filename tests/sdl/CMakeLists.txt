fangkuai_add_test(MixerAndFilterTest LINKS fangkuai_sdl)
if(TARGET fangkuai_virtual_pad)
    fangkuai_add_test(SdlDevicesTest LINKS fangkuai_virtual_pad)
endif()
