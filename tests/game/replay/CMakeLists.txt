fangkuai_add_tests(replay
    TESTS GarbageFeedTest InvariantsTest NetworkMatchTest PlaythroughTest SetupTest
    LINKS fangkuai_formats)
# A program of its own, since it replaces operator new.
fangkuai_add_tests(memory
    TESTS ReplayMemoryTest
    SOURCES ../../bench/replay/DenseReplay.cpp ../../bench/replay/HeapMeter.cpp
    LINKS fangkuai_formats)
