fangkuai_add_tests(sound
    TESTS MixerAndFilterTest MusicTest SoundCuesTest TuneReaderTest
    LINKS fangkuai_session)
# A program of its own, since it links SDL, which the others leave to the game to load.
if(TARGET fangkuai_virtual_pad)
    fangkuai_add_tests(sdl TESTS SdlDevicesTest LINKS fangkuai_virtual_pad)
endif()
