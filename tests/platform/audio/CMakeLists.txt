fangkuai_add_tests(audio
    TESTS MixerAndFilterTest MusicTest TuneReaderTest
    LINKS fangkuai_audio fangkuai_input)
# A program of its own, since it links SDL, which the others leave to the game to load.
if(TARGET fangkuai_virtual_pad)
    fangkuai_add_tests(sdl TESTS SdlDevicesTest LINKS fangkuai_audio fangkuai_virtual_pad)
endif()
