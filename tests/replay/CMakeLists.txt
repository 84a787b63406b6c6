fangkuai_add_test(PlaythroughTest)
fangkuai_add_test(InvariantsTest LINKS fangkuai_formats)
fangkuai_add_test(ReplayMemoryTest
    SOURCES ../bench/replay/DenseReplay.cpp ../bench/replay/HeapMeter.cpp
    LINKS fangkuai_formats)
