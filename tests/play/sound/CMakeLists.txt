fangkuai_add_tests(sound
    TESTS SoundCuesTest
    LINKS fangkuai_session fangkuai_sound)
