fangkuai_add_tests(sound
    TESTS SoundCuesTest
    LINKS fangkuai_sound)
