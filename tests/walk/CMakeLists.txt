fangkuai_add_tests(walk
    TESTS RandomWalkTest
    SOURCES SlowDisk.cpp Walker.cpp Witness.cpp
    LINKS fangkuai_driver)
